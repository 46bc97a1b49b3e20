// Shaded menus that an editor lays over its text: of commands, and of the words that a typed one may become.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "verify/checking.hpp"

namespace castdedup::testing {
namespace {

/// Covers rows from their start, so that nothing of them is left.
std::string menu_from(int row, int height, std::string_view shade = "\x1b[44m") {
  std::string bytes;
  for (const std::string& item : plants(16 - height, height, "-command"))
    bytes += fmt::format("{}{}{:40}\x1b[m", go_to(row++), shade, item);
  return bytes;
}

std::string page_of_text() {
  return paint(stacked(grove(0, 11), {""})) + go_to(1);
}

}  // namespace

TEST_CASE("a band of three shaded rows that opens with a command line is a menu") {
  const auto leaves_text = [](int height, std::string_view prompt, std::string_view shade = "\x1b[44m") {
    auto recording = editor(12).print(page_of_text()).wait(2s);
    recording.print(menu_from(11 - height, height, shade) + go_to(11)).print(prompt).wait(2s).type("q").wait(200ms);
    return clean_text(recording.print(kLeave)).starts_with(joined(grove(0, 11)) + ":");
  };
  CHECK(leaves_text(3, ":"));
  CHECK(leaves_text(6, ":::"));
  CHECK_FALSE(leaves_text(2, ":"));
  CHECK_FALSE(leaves_text(6, "::::"));
  CHECK_FALSE(leaves_text(6, ":", ""));
}

TEST_CASE("a pager's page is no menu for ending in shaded rows") {
  auto recording = editor(12).print(paint(stacked(grove(0, 11), {":"}))).wait(2s);
  recording.print(paint(plants(0, 7, " jam")) + menu_from(7, 4) + go_to(11) + ":").wait(2s);
  CHECK(times("-command", recording) == 4);
  CHECK(times(" jam", recording) == 7);
}

TEST_CASE("a shaded band above a line on which the cursor has stood for a glimpse is text") {
  const auto is_text = [](Time stood) {
    auto recording = editor(12).print(page_of_text()).wait(2s).print(go_to(11) + ":").wait(stood);
    return times("-command", recording.print(menu_from(7, 4) + go_to(11) + ":").wait(6s).print(kLeave)) == 4;
  };
  CHECK(is_text(300ms));
  CHECK_FALSE(is_text(290ms));
}

TEST_CASE("results beneath a typed line are no menu for having a shaded heading") {
  auto recording = editor(12).print(page_of_text() + "\x1b[2;28H").wait(2s).type("s!").wait(1s);
  std::string results = menu_from(2, 1);
  for (const std::string& row : plants(0, 8, " jam\x1b[K")) results += "\n" + row;
  CHECK(times(" jam", recording.print("\x1b\x37" + results + "\x1b\x38").wait(2s).print(kLeave)) == 8);
}

TEST_CASE("a shaded box beneath a word that is being typed is a menu") {
  const auto text_after = [](std::string_view keys) {
    auto recording = editor(12).print(page_of_text() + "\x1b[2;28H").wait(2s).type(keys).wait(1s);
    return clean_text(recording.print("\x1b\x37" + menu_from(2, 8) + "\x1b\x38").wait(2s).print(kLeave));
  };
  CHECK(text_after("s!") == joined(stacked({grove(0, 1)[0], grove(1, 1)[0] + "s!"}, grove(2, 9))));
  CHECK(times("-command", text_after("")) == 8);
}

TEST_CASE("a menu that is cleared away is listed, however briefly it stood") {
  auto recording = editor(12).print(page_of_text()).wait(6s);
  recording.print(menu_from(7, 4) + go_to(11) + ":").wait(100ms).clear().print("done").wait(1s);
  const Document document = clean_document(recording);
  CHECK(times("-command", superseded_text(document)) == 4);
  CHECK(missing_from(document, recording).empty());
}

}  // namespace castdedup::testing
