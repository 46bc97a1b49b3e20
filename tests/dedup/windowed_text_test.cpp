// Text that moves through a part of the screen, while the rest changes or stands.
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

Rows panel(int tick) {
  return {"Monitor", "", "", fmt::format("requests served: {}", 100 + tick)};
}

/// Rows that have nothing in common but their start.
Rows unlike(char first, int count, const std::string& start = "") {
  Rows rows;
  for (int row = 0; row < count; ++row) rows.push_back(start + letters(24, static_cast<char>(first + row)));
  return rows;
}

}  // namespace

TEST_CASE("text scrolls beneath a panel whose figures change") {
  auto recording = fullscreen(9).print(kHideCursor);
  for (int first = 0; first < 8; ++first) recording.print(paint(stacked(panel(first), grove(first, 5)))).wait(200ms);
  CHECK(clean_text(recording) == joined(stacked(panel(7), grove(0, 12))));
}

TEST_CASE("on the primary screen, up to ten rows beneath a changing one are the tail of some output") {
  const auto keeps_first = [](int height) {
    Recording recording(40, 16);
    for (int first = 0; first < 4; ++first)
      recording.print(paint(stacked(panel(first), grove(first, height)))).wait(200ms);
    return times("apple", recording);
  };
  CHECK(keeps_first(10) == 0);
  CHECK(keeps_first(11) == 1);
}

TEST_CASE("rows that rise beneath a row with other text are no scroll, and that text stays") {
  auto recording = fullscreen(9).print(kHideCursor);
  recording.print(paint(stacked({"", "", "", "a line that was there to be read"}, grove(0, 5)))).wait(2s);
  recording.print(paint(stacked({"", "", "", "something else"}, grove(1, 5)))).wait(2s);
  CHECK(times("there to be read", recording) == 1);
}

TEST_CASE("a feed with its newest line first keeps those that fall off the foot") {
  auto recording = fullscreen(6).print(kHideCursor);
  Rows feed;
  for (const std::string& line : grove(0, 12)) {
    feed.insert(feed.begin(), line);
    recording.print(paint({feed.begin(), feed.begin() + std::min<std::ptrdiff_t>(std::ssize(feed), 6)})).wait(1s);
  }
  CHECK(clean_text(recording) == joined(feed));
}

TEST_CASE("the last row is pushed off if over a third of the screen sinks, and nothing ticks above that") {
  const auto keeps_last = [](int sinking, int tick) {
    const Rows standing = plants(10, 4 - sinking, " stands by the gate");
    auto recording = fullscreen(9).print(kHideCursor);
    recording.print(paint(stacked(stacked(panel(0), standing), stacked(grove(1, sinking), {"the very last row"}))))
        .wait(2s);
    recording.print(paint(stacked(stacked(panel(tick), standing), grove(0, sinking + 1)))).wait(2s);
    return times("the very last row", recording);
  };
  CHECK(keeps_last(4, 0) == 1);
  CHECK(keeps_last(3, 0) == 0);
  CHECK(keeps_last(4, 1) == 0);
}

TEST_CASE("a log above another is no panel, though its lines are alike") {
  auto recording = fullscreen(16).print(kHideCursor);
  for (int step = 0; step < 4; ++step)
    recording.print(paint(stacked({"Logs", "", ""}, window(step, grove(2 * step, 8))))).wait(6s);
  const std::string text = clean_text(recording);
  for (int line = 0; line < 8; ++line) CHECK(times(lines(line, line), text) > 0);
}

TEST_CASE("a message above a scroll stays once it has stood for 5 s") {
  const auto kept = [](Time stood) {
    auto recording = fullscreen(9).print(kHideCursor);
    for (int step = 0; step < 2; ++step) {
      const Rows message = {"Uploads", "", "", "The last that failed is: " + plants(10 + step, 1, "").front()};
      recording.print(paint(stacked(message, grove(step, 5)))).wait(stood);
    }
    return times("kiwi", recording);
  };
  CHECK(kept(4900ms) == 0);
  CHECK(kept(5s) == 1);
}

TEST_CASE("rows that each have a spinner are a live area, however many they are") {
  auto recording = editor(8);
  for (const std::string spinner : {"⠙ ", "⠹ ", "⠸ "})
    recording.print(paint(unlike('a', 5, spinner)) + go_to(7)).wait(500ms);
  CHECK(clean_text(recording.print(paint(unlike('m', 5))).wait(2s)) == joined(unlike('m', 5)));
}

TEST_CASE("a page of which four lines have just been changed at a stroke stays when it is turned") {
  const auto kept = [](int count, std::string_view cursor) {
    auto recording = editor(8).print(cursor);
    for (const Rows& rows : {unlike('a', count), unlike('a', count, "// "), unlike('m', count)})
      recording.print(paint(rows) + go_to(7)).wait(800ms);
    return times(letters(24, 'b'), recording);
  };
  CHECK(kept(4, "") == 1);
  CHECK(kept(3, "") == 0);
  CHECK(kept(4, kHideCursor) == 0);
}

TEST_CASE("the last lines of a file are no footer, if more than ten end each page") {
  const auto kept = [](int fewest) {
    auto recording = editor(15);
    for (const int count : {14, fewest, 13, fewest, 14})
      recording.clear().print(paint(grove(16 - count, count)) + go_to(14) + "\x1b[7mnotes.txt\x1b[m").wait(2s);
    recording.clear().print(paint(plants(0, 14, " is another file"))).wait(2s);
    return times("peach grows", recording);
  };
  CHECK(kept(10) == 1);
  CHECK(kept(9) == 0);
}

}  // namespace castdedup::testing
