// Menus that a program lays over its text, and text that only comes while a line is typed.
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

/// Text that has scrolled into the rows above an input line, in which the cursor waits.
Recording chat(int rows, const std::string& prompt = "> ") {
  auto recording = editor(rows + 1);
  for (int first = 0; first <= 2; ++first) recording.print(paint(stacked(grove(first, rows), {prompt}))).wait(2s);
  return recording;
}

/// Paints rows, and puts the cursor back.
std::string paint_aside(int row, const Rows& rows) {
  return "\x1b\x37" + paint_from(row, rows) + "\x1b\x38";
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

TEST_CASE("screenfuls that come while a line is typed beneath them are text") {
  // Above what may be a shell's prompt, each repaint is a page of its own.
  auto recording = chat(8, GENERATE("> ", "say: ")).type("hello");
  const std::array endings{" jam is on the shelf", " trees were planted then", " juice went sour at once"};
  for (const std::string_view ending : endings) recording.print(paint_aside(0, plants(0, 8, ending))).type(" you");
  const std::string text = clean_text(recording.wait(1s).print(kLeave));
  for (const std::string_view ending : endings) CHECK(times(joined(plants(0, 8, ending)), text) == 1);
}

TEST_CASE("a menu covers at most three times the rows that it leaves") {
  const auto is_menu = [](int covered) {
    auto recording = chat(12).type("/c").print(paint_aside(12 - covered, plants(0, covered, "-command"))).wait(1s);
    return times("-command", recording.print(paint_aside(0, grove(2, 12))).wait(1s).print(kLeave)) == 0;
  };
  CHECK(is_menu(9));
  CHECK_FALSE(is_menu(10));
}

TEST_CASE("rows that have scrolled in with a key are text, if they are turned with the rest") {
  auto recording = chat(12).type("hello").print(paint_aside(0, stacked(grove(8, 6), plants(0, 6, " jam is sold out"))));
  recording.type("!").print(paint_aside(0, plants(0, 12, " trees were planted then"))).wait(1s);
  CHECK(times(" jam is sold out", recording.print(kLeave)) == 6);
}

TEST_CASE("a line that is emptied beneath a rule is no shell's command, so the text that it is sent to is not new") {
  const auto frame = [](int first) {
    Rows rows = grove(first, 8);
    // A scroll bar's arrow.
    rows.back() = fmt::format("{:38}v", rows.back());
    return paint(stacked(rows, {std::string(40, '-'), ">>> "}));
  };
  auto recording = editor(10).print(frame(0));
  for (int first = 1; first <= 3; ++first) recording.wait(2s).type("go on").wait(1s).print(frame(first));
  CHECK(times("elder grows", recording.wait(1s).print(kLeave)) == 1);
}

}  // namespace castdedup::testing
