#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "verify/checking.hpp"

namespace castdedup::testing {
namespace {

using Forms = std::pair<std::string, std::string>;

constexpr std::string_view kStripe = "\x1b[7m \x1b[m";

Recording two_striped_rows(std::string_view screen) {
  return Recording(20, 5).print(screen).print(fmt::format("left one{0}right one\nleft two{0}right two\n", kStripe));
}

std::string both_sides(std::string_view left_end = "", std::string_view right_end = "") {
  return fmt::format("left one\nleft two\nleft six\n{}right one\nright two\nright six\n{}", left_end, right_end);
}

}  // namespace

TEST_CASE("verify asks for a fullscreen row only if it stood for a second") {
  const auto show = [](Time time) {
    return Recording(30, 3).print("\x1b[?1049hhello").wait(time).print("\x1b[?1049l");
  };
  CHECK(missing_from({}, show(1s)) == "hello\n");
  CHECK(missing_from({}, show(990ms)).empty());
}

TEST_CASE("verify fails an empty document for a pager") {
  const std::string screen = GENERATE("\x1b[?1049h", "");
  auto recording = Recording(20, 3).print(screen).print(paint({"one", "two", ":"})).wait(2s);
  recording.print(paint({"three", "four", ":"})).wait(2s).print("\n\x1b[?1049l");
  CHECK(missing_from({}, recording) == "one\ntwo\nthree\nfour\n");
}

TEST_CASE("verify accepts other wrapping and superseded text") {
  const auto recording = Recording(30, 3).print("one two three\ngone\n");
  CHECK(missing_from(document_with("one\n  two three\n"), recording) == "gone\n");
  CHECK(missing_from(document_with("one\n  two three\n", "gone\n"), recording).empty());
}

TEST_CASE("verify tells lines apart by their symbols") {
  const auto recording = Recording(20, 3).print("✗ sums\nrest -1\n");
  CHECK(missing_from(document_with("✓ sums\nrest 1\n"), recording) == "✗ sums\nrest -1\n");
}

TEST_CASE("verify does not find a row in the end of a word or in a part of a number") {
  const auto [row, later] = GENERATE(values<Forms>({{"0 errors", "10 errors"},
                                                    {"safe to merge", "unsafe to merge"},
                                                    {"1 left", "-1 left"},
                                                    {"5 ms", "2.5 ms"},
                                                    {"30 left", "1:30 left"},
                                                    {"ok", "not_ok"},
                                                    {"at 1", "at 1:30"},
                                                    {"exit 1", "exit 127"},
                                                    {"took 2", "took 2.5"}}));
  const auto recording = Recording(30, 3).print(row).wait(8s).print("\r\x1b[K" + later + "\n");
  CHECK(missing_from(document_with(later), recording) == row + "\n");
  CHECK(missing_from(document_with(later, row), recording).empty());
}

TEST_CASE("verify finds a row in a line that goes on from it") {
  const auto [row, rest] = GENERATE(values<Forms>({{"$ git sta", "tus"}, {"took 2", ". Done"}}));
  const auto recording = Recording(30, 3).print(row).wait(8s).print(rest + "\n");
  CHECK(missing_from(document_with(row + rest), recording).empty());
}

TEST_CASE("verify lets a wrap cut a word or a number") {
  const std::string ending = GENERATE("", "\n\n\n\n", "\x1b[2J");
  const auto recording = Recording(8, 4).print("sum 1234").wait(8s).print("5678 and-so-forth").wait(8s).print(ending);
  CHECK(missing_from(document_with("sum 12345678 and-so-forth"), recording).empty());
}

TEST_CASE("verify lets a wrapped line go on behind an indent") {
  const auto recording = Recording(10, 3).print("1 a big ap    ple pie").wait(6s).clear();
  CHECK(missing_from(document_with("1 a big apple pie"), recording).empty());
}

TEST_CASE("verify knows a wrapped row when a program paints it again by itself") {
  auto recording = Recording(10, 3).print("\x1b[?1049hten apples12 more").wait(6s).clear().wait(1s);
  recording.print("12 more").wait(6s).print("\x1b[?1049l");
  CHECK(missing_from(document_with("ten apples12 more"), recording).empty());
}

TEST_CASE("verify lets a resize cut a word or a number") {
  const std::string line = "this is a long configuration for it";
  auto recording = Recording(20, 4).print("\x1b[?1049h" + line).wait(6s).resize(16, 4).wait(6s);
  CHECK(missing_from(document_with(line), recording.print("\x1b[?1049l")).empty());
}

TEST_CASE("verify lets a box cover a part of a word, but not of one that stands clear of it") {
  const auto show = [](const std::string& row) { return Recording(30, 3).print(row).wait(8s).print("\r\x1b[K"); };
  CHECK(missing_from(document_with("took 1234 to unsafe"), show("took 12│ │safe")).empty());
  CHECK(missing_from(document_with("took 1234 to unsafe"), show("│took 12 │ │ safe│")) == "took 12\n safe\n");
}

TEST_CASE("verify finds a row however many longer ones end with it") {
  Recording recording(60, 3);
  std::string row;
  for (char letter = 'a'; letter < 'u'; ++letter) {
    row.insert(0, {letter, ' '});
    recording.print("\r" + row).wait(8s);
  }
  CHECK(missing_from(document_with(row), recording).empty());
}

TEST_CASE("verify looks for each pane's part of a row by itself") {
  const auto recording = Recording(20, 3).print("left one │right one\nleft two │right two\n");
  CHECK(missing_from(document_with("left one\nleft two\nright one\nright two\n"), recording).empty());
  CHECK(missing_from(document_with("left one\nleft two\nright one\n"), recording) == "right two\n");
}

TEST_CASE("verify cuts all rows where three have an inverse blank") {
  const auto missing = [](std::string_view third_wall, std::string_view last_line) {
    auto recording = two_striped_rows(kEnter).print("left six").print(third_wall).print("right six\n");
    recording.print("left end right end").wait(2s).print("\n").print(kLeave);
    return missing_from(document_with(both_sides("left end\n", last_line)), recording);
  };
  CHECK(missing(kStripe, "right end\n").empty());
  CHECK(missing(kStripe, "") == "right end\n");
  CHECK_FALSE(missing(" ", "right end\n").empty());
}

TEST_CASE("verify finds a stripe that a highlight follows, or that comes in two writes") {
  const std::string rest = GENERATE("\x1b[mright six", "right\x1b[m six");
  auto recording = two_striped_rows(kEnter).wait(GENERATE(0ms, 100ms));
  recording.print("left six\x1b[7m " + rest).wait(2s).print(kLeave);
  CHECK(missing_from(document_with(both_sides()), recording).empty());
}

TEST_CASE("verify cuts no row at a stripe that has gone, or that scrolls off with it") {
  const std::string change =
      GENERATE("\x1b[Hleft two right one\x1b[K\n\x1b[K\n\x1b[K", "\n\n\n\n\nleft two right one\n\n\n\n\n");
  auto recording = two_striped_rows("").print("left six").print(kStripe).print("right six").wait(2s);
  CHECK(missing_from(document_with(both_sides()), recording.print(change).wait(2s)) == "left two right one\n");
}

TEST_CASE("verify takes other digits for a tick only if they stood for less than five seconds") {
  const auto count = [](Time time) { return Recording(20, 3).print("copied 1").wait(time).print("\rcopied 2\n"); };
  CHECK(missing_from(document_with("copied 2\n"), count(4990ms)).empty());
  CHECK(missing_from(document_with("copied 2\n"), count(5s)) == "copied 1\n");
}

TEST_CASE("verify takes a short word for a tick only of a piece that starts with it") {
  const auto replace = [](const std::string& first, const std::string& second) {
    return missing_from(document_with(second), Recording(30, 3).print(first).wait(2s).print("\r\x1b[K" + second));
  };
  CHECK(replace("? Shell", "✓ Shell ls").empty());
  CHECK(replace("$ ./setup", "Pantry setup") == "$ ./setup\n");
  CHECK(replace("- eleven chars", "now: eleven chars") == "- eleven chars\n");
  CHECK(replace("- twelve glyphs", "now: twelve glyphs").empty());
}

TEST_CASE("verify asks for each cleared screen, unless dozens stand for a blink") {
  const auto flash = [](int screens, Time time) {
    Recording recording(20, 3);
    for (int screen = 0; screen < screens; ++screen)
      recording.print(std::string(3, static_cast<char>('a' + screen))).wait(time).clear();
    return verified({}, recording).missing.size();
  };
  CHECK(flash(19, 290ms) == 19);
  CHECK(flash(20, 290ms) == 0);
  CHECK(flash(20, 300ms) == 20);
}

}  // namespace castdedup::testing
