#include <catch2/catch.hpp>

#include <algorithm>

#include "support/documents.hpp"
#include "support/recording.hpp"

using namespace castdedup;
using namespace castdedup::testing;

TEST_CASE("each ANSI line sets its own styles and ends with none") {
  const Style red{.fg = Color::palette(1)};
  const Document document =
      document_of({styled_line({{"a "}, {"red", red}}), styled_line({{"still", red}}), Line("b")});
  CHECK(rendered(document, Format::Ansi) == "a \x1b[0;31mred\x1b[0m\n\x1b[0;31mstill\x1b[0m\nb\n");
}

TEST_CASE("ANSI output, played again, gives the same lines") {
  const Document document = clean_document(
      Recording(30, 4).print("\x1b[1;3;38;5;200mbold\x1b[0m "
                             "\x1b[7;48;2;1;2;3m漢字\n\x1b[0m\x1b]8;;https://a.example\x1b\\link\x1b]8;;\x1b\\.\n"));
  REQUIRE(text_of(document) == "bold 漢字\nlink.\n");
  CHECK(std::ranges::equal(clean_document(Recording(30, 4).print(rendered(document, Format::Ansi))).lines,
                           document.lines));
}

TEST_CASE("ANSI output leaves a link of another scheme as text") {
  CHECK(rendered(document_of({styled_line({{"run", {}, "file:///bin/sh"}})}), Format::Ansi) == "run\n");
}

TEST_CASE("ANSI timestamps are faint") {
  CHECK(rendered(document_of({styled_line({{"a"}}, 1500ms), Line()}), Format::Ansi, {.timestamps = true}) ==
        "\x1b[2m[00:00:01.500]\x1b[0m a\n\x1b[2m[00:00:00.000]\x1b[0m\n");
}
