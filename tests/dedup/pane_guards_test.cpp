// In each story a rule for panes, popups or a multiplexer's rows would lose text, if it went one step further.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "support/repeated.hpp"

namespace castdedup::testing {
namespace {

const std::string kTitle = fmt::format("{:39}1", "A title that spans the screen");

Recording orchard_screen() {
  return editor(12).print(paint(grove(0, 6))).wait(2s);
}

/// A box of four rows. From the tenth column on, it cuts into the orchard's words.
std::string box(int top, std::string_view item, int col = 10) {
  std::string bytes = fmt::format("\x1b[{};{}H┌────────┐", top + 1, col);
  for (int row = top + 1; row < top + 4; ++row) bytes += fmt::format("\x1b[{};{}H│{:8}│", row + 1, col, item);
  return bytes;
}

}  // namespace

TEST_CASE("a row that spans the screen is a multiplexer's only above a pane that has just opened") {
  const auto keeps_title = [](Recording recording, std::string_view cursor) {
    return times("A title", recording.print(kTitle).print(cursor).wait(2s).print("\x1b[5Hsome text").wait(2s)) > 0;
  };
  CHECK_FALSE(keeps_title(fullscreen(12), "\x1b[2H"));
  CHECK(keeps_title(fullscreen(12), "\x1b[4H"));
  CHECK(keeps_title(Recording(40, 12), "\x1b[2H"));
  auto at_cursor = fullscreen(12).print(kTitle + "\x1b[2H" + kTitle + "\x1b[2H").wait(2s).print("\x1b[5Hsome text");
  CHECK(times("A title", at_cursor) == 2);
}

TEST_CASE("a short title that has stood alone is no multiplexer's, though an empty area scrolls beneath it") {
  CHECK(times("A title", fullscreen(12).print("A title\x1b[2;12r\x1b[2H").wait(100ms).print("\x1b[3S").wait(2s)) == 1);
}

TEST_CASE("a box that is open at the end is set aside only if nothing else has happened") {
  const auto blank_box = [] { return orchard_screen().print(box(6, "MENU", 1) + "\x1b[7;11Hx"); };
  CHECK(times("MENU", blank_box()) == 0);
  CHECK(times("some news", blank_box().wait(1s).print("\x1b[12Hsome news")) == 1);
  CHECK(times("MENU", orchard_screen().print("\x1b[2;14H│MENU\x1b[3;14H│MENU\x1b[4;14H│MENU")) == 3);
  CHECK(times("MENU", blank_box().wait(1s).print("\x1b[11;12r\x1b[12Hsome news\n\n")) == 3);
}

TEST_CASE("a page is turned behind a popup by its rows of text, and not by the popup's own") {
  const Rows orchard = grove(0, 6);
  auto turned = orchard_screen().print(box(1, "MENU")).wait(2s);
  turned.print(paint(grove(6, 6)) + box(1, "MENU")).wait(2s);
  CHECK(times("lemon grows", turned.print(paint(orchard))) == 1);
  const Rows few(orchard.begin(), orchard.begin() + 4);
  auto browsed =
      fullscreen(12).print(paint(few)).wait(2s).print(box(0, "MENU")).wait(2s).print(box(0, "ITEM")).wait(2s);
  CHECK(clean_text(browsed.print(paint(few))) == joined(few));
}

TEST_CASE("a page whose rows have blanks where the last had figures is no popup") {
  const auto is_kept = [](int standing, const Rows& old, const Rows& other) {
    const auto page = [&](const Rows& rows) { return paint(stacked(plants(0, standing, ""), rows)); };
    auto recording = editor(10).print(page(old)).wait(6s).print(page(other)).wait(6s);
    return times(joined(other), recording.print(page(old))) == 1;
  };
  const Rows large = {"size 1234 fig", "size 1234 grape", "size 1234 hazel"};
  const Rows small = {"size   12 kiwi", "size   12 lemon", "size   12 mango"};
  CHECK_FALSE(is_kept(3, large, small));
  CHECK(is_kept(2, large, small));
  CHECK(is_kept(3, large, {"size  123 kiwi", "size  123 lemon", "size  123 mango"}));
  CHECK(is_kept(3, {"the sum is 1234", "the sum is 5678", "the sum is 9123"},
                {"the sum is   11", "the sum is   22", "the sum is   33"}));
}

TEST_CASE("a box that a shell waits beneath is its output") {
  auto recording = fullscreen(14).print("$ ").wait(1s).print("\n╭─x╮y\n│first\n│\n│").wait(100ms).print("\n$ ");
  CHECK(times("first", recording.wait(2s).print(paint({"$ ", "", "", "", "", ""}))) == 1);
}

TEST_CASE("a dialog's field is no shell's prompt") {
  const Rows orchard = grove(0, 6);
  auto recording = fullscreen(12).print("$ ").wait(2s).clear().print(paint(orchard)).wait(2s);
  recording.print(box(1, "Name") + "\x1b[3;16H").wait(2s).print(paint(orchard));
  CHECK(times("Name", recording) == 0);
}

TEST_CASE("a new screen that has a box from its start is no popup") {
  const Rows page = {"", "one row of text", "and the next", "and some more", "and so on"};
  CHECK(times("and some",
              orchard_screen().clear().print(paint(page) + box(1, "MENU", 9)).wait(2s).clear().print("bye")) == 1);
}

TEST_CASE("rows that scroll into the place of longer ones are not torn") {
  const Rows old = {"the test of one", "the test of two"};
  auto recording = Recording(40, 6).print(joined(old) + "the test    ok\nthe test    no\nhelp\nmore\x1b[1;4r\x1b[4H");
  recording.wait(1s).print("\nthe test    so\n").wait(1s).print(paint(old));
  CHECK(times("the test    no", recording) == 1);
}

TEST_CASE("a screen is no prompt that is drawn again, once the cursor has left that prompt") {
  auto recording = editor(7).print("$ ").wait(2s);
  SECTION("for new lines") {
    recording.print("\r\x1b[Kthe first run\n\n\n");
  }
  SECTION("after a clear") {
    recording.type("m").wait(1s).clear().print("\x1b[5Hthe first run\r");
  }
  SECTION("by Enter") {
    recording.type("the first run").print("\x1b[?2004l\n$ \x1b[?2004h\x1b[H");
  }
  CHECK(times("the first run", recording.wait(2s).clear().print("the first fun")) == 1);
}

TEST_CASE("columns that end in a sign are no two shells") {
  Rows rows;
  for (const std::string& name : plants(0, 4, "")) rows.push_back(fmt::format("{:22}{} jam", name, name));
  rows.push_back(fmt::format("{:22}$ ", "$"));
  CHECK(times(rows[2], fullscreen(6).print(paint(rows)).wait(2s).print("x")) == 1);
}

TEST_CASE("a line that starts with text is no wall") {
  const std::string heading = "Chapter " + repeated("─", 30);
  auto recording = fullscreen(12).print("\x1b[6H" + heading);
  for (int step = 0; step < 4; ++step)
    recording.wait(2s).print(
        fmt::format("\x1b[{}H{}\x1b[{}H{}", step + 1, plants(step, 1, "")[0], step + 7, plants(step + 4, 1, "")[0]));
  CHECK(times("Chapter", recording.wait(2s)) == 1);
}

TEST_CASE("a shaded row is no window's status line while only a few rows, or blank ones, stand or change") {
  const auto keeps_row = [](const Rows& above, const Rows& before, const Rows& after) {
    const auto screen = [&](Rows top, Rows beneath, int line) {
      const auto status = [](int number) {
        return fmt::format("\x1b[7m{:40}\x1b[m", fmt::format("warning {} of the day", number));
      };
      top.resize(5);
      beneath.resize(5);
      return paint(stacked(stacked(top, {status(77)}), stacked(beneath, {status(line)})));
    };
    auto recording = editor(12).print(screen(above, before, 1)).wait(2s);
    return times("warning 77", recording.print(screen(above, after, 2))) > 0;
  };
  CHECK_FALSE(keeps_row(plants(0, 3, ""), plants(5, 3, ""), plants(10, 3, "")));
  CHECK(keeps_row(plants(0, 2, ""), plants(5, 3, ""), plants(10, 3, "")));
  CHECK(keeps_row({}, plants(5, 5, ""), plants(10, 5, "")));
}

}  // namespace castdedup::testing
