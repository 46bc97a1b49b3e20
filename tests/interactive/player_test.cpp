#include <catch2/catch.hpp>

#include "interactive/player.hpp"
#include "support/recording.hpp"
#include "support/timelines.hpp"
#include "text/unicode.hpp"

namespace castdedup::testing {
namespace {

using Catch::Contains;
using Catch::StartsWith;

/// A player without a terminal.
struct Watching {
  explicit Watching(const Recording& recording, Playback playback = {})
      : timeline(timeline_of(recording.cast())), player(timeline, {playback}) {}

  /// These return what the window then shows.
  std::string press(std::string_view keys) {
    while (const auto key = take_key(keys, true)) player.press(*key);
    return text_of(player.view(window).rows);
  }
  std::string wait(Time time) {
    player.advance(time);
    return press("");
  }

  Timeline timeline;
  Player player;
  Size window{60, 6};
};

Recording digits() {
  Recording recording(20, 3);
  for (char digit = '1'; digit <= '9'; ++digit) recording.wait(1s).print(std::string(1, digit));
  return recording;
}

}  // namespace

TEST_CASE("the player follows the clock at its speed, and stands still when paused") {
  Watching watching(digits());
  CHECK_THAT(watching.wait(2500ms), StartsWith("12\n") && Contains("▶ 0:02.5 / 0:09.0    1x"));
  watching.press(" ");
  CHECK_THAT(watching.wait(5s), StartsWith("12\n") && Contains("‖ 0:02.5"));
  CHECK_FALSE(watching.player.next_change());
  CHECK_THAT(watching.press(" ]]]"), Contains(" 4x"));
  CHECK_THAT(watching.wait(1s), StartsWith("123456\n"));
  CHECK_THAT(watching.press("[[[[[["), Contains("0.25x"));
  CHECK_THAT(watching.wait(2s), StartsWith("1234567\n"));
}

TEST_CASE("at the end the player rests, or loops") {
  Watching watching(digits());
  CHECK_THAT(watching.wait(1min), Contains("■ 0:09.0"));
  CHECK_THAT(watching.press(" l"), Contains("▶ 0:00.0") && Contains("↻"));
  CHECK_THAT(watching.wait(1min), StartsWith("123456789\n"));
  CHECK_THAT(watching.wait(1ms), Contains("▶ 0:00.0"));
}

TEST_CASE("the player cuts a long pause short") {
  const Recording recording = Recording(20, 3).wait(1h).print("late");
  Watching capped(recording, {.idle_limit = 2s});
  CHECK_THAT(capped.wait(1900ms), !Contains("late"));
  CHECK_THAT(capped.wait(100ms), Contains("late"));
  CHECK_THAT(Watching(recording).wait(59min), !Contains("late"));
}

TEST_CASE("the bar shows annotations by kind, and a click on one goes to it") {
  Watching watching(Recording(9, 2).wait(1s).print("a").marker("bug: b").wait(1s).marker("c").wait(2s).print("d"));
  CHECK_THAT(watching.press(""), Contains("▶ 0:00.0 / 0:04.0    1x   ●──────✗─────◆───────────── ? help\n"));
  CHECK_THAT(watching.press("\x1b[<0;34;6M"), StartsWith("a\n") && Contains("0:01.0"));
  CHECK_THAT(watching.press("\x1b[<0;53;5M"), Contains("0:01.0"));
  CHECK_THAT(watching.press("\x1b[<0;53;6M"), StartsWith("ad\n") && Contains("┷━━━━━━✗━━━━━◆━━━━━━━━━━━━●"));
}

TEST_CASE("n and p go between markers") {
  Watching watching(
      Recording(9, 4).print("a\n").wait(1s).marker("First").print("b\n").wait(1s).marker("Last").print("c\n"));
  watching.wait(1ms);
  CHECK_THAT(watching.press("n"), Contains("First") && Contains("‖ 0:01.0"));
  CHECK_THAT(watching.press("n"), Contains("Last") && StartsWith("a\nb\n\n"));
  CHECK_THAT(watching.press("n"), Contains("No later marker or section"));
  CHECK_THAT(watching.press("p"), Contains("First"));
}

TEST_CASE("a search goes from match to match, to when each line was on the screen") {
  Recording recording(20, 3);
  recording.wait(1s).print("a\nError one\nb\nc\nd\ne\n").wait(1s).print("$ ").type("error two").wait(1s).print("\nend");
  Watching watching(recording);
  CHECK_THAT(watching.press("/erx\x7fror"), Contains("\n/error\n"));
  CHECK_THAT(watching.press("\r"), Contains("\nError one\n") && Contains("1/2") && Contains("‖ 0:01.0"));
  CHECK_THAT(watching.press("/\r"), Contains("\n$ error two\n") && Contains("2/2") && Contains("■ 0:04.3"));
  CHECK_THAT(watching.press("/\r"), Contains("1/2"));
  CHECK_THAT(watching.press("/Error\r"), Contains("1/1"));
  CHECK_THAT(watching.press("/nothing\r"), Contains("Not found: nothing"));
}

TEST_CASE("recorded keys are shown only when asked for, and for a while") {
  Watching watching(Recording(9, 2).wait(1s).event("i", "ls\r\x1b[A").wait(1min).print("x"));
  CHECK_THAT(watching.wait(2s), !Contains("ls"));
  CHECK_THAT(watching.press("i"), Contains("Keys: ls<enter><up>"));
  CHECK_THAT(watching.wait(10s), Contains("Keys:\n"));
}

TEST_CASE("a recording larger than the window follows the cursor, and can be panned") {
  Watching watching(Recording(30, 6).print("1\n2\n3\n4 abcdefghijklmnopqrstuvwxyz\n5\n6"));
  watching.window = {12, 3};
  CHECK_THAT(watching.wait(1s), StartsWith("5\n6\n"));
  CHECK_THAT(watching.press("\x1b[A"), StartsWith("4 abcdefghij\n5\n"));
  CHECK_THAT(watching.press(">>>>"), StartsWith("qrstuvwxyz\n\n"));
  CHECK_THAT(watching.press("f"), StartsWith("5\n6\n"));
}

TEST_CASE("the window shows text below the cursor if it can, but never loses the cursor") {
  Watching watching(Recording(9, 6).print("1\n2\n3\n4\n5\x1b[A").wait(2s).print("\x1b[H"));
  watching.window = {12, 3};
  CHECK_THAT(watching.wait(1s), StartsWith("4\n5\n"));
  CHECK_THAT(watching.wait(1s), StartsWith("1\n2\n"));
}

TEST_CASE("the player fits any window, and shows no control character") {
  Watching watching(Recording(9, 3).print("漢字漢字").wait(1s).marker("\x1b]0;x\a").event("i", "\x1b\u009b"));
  watching.window = {GENERATE(1, 2, 7, 40), GENERATE(1, 2, 5)};
  for (const char* keys : {"", "i", "n", "n", "?", " ", "m", "t", "/漢字", "\r", "\x1b[<0;1;1M"}) {
    watching.press(keys);
    for (const Line& row : watching.player.view(watching.window).rows) {
      REQUIRE(text_width(row.text()) <= watching.window.cols);
      REQUIRE(printable(row.text()) == row.text());
    }
  }
}

TEST_CASE("where no marker can be added, its label is still not taken for keys") {
  Watching watching(digits());
  CHECK_THAT(watching.press("mquit\r"), Contains("That needs an asciicast recording in a file"));
  CHECK_FALSE(watching.player.closed());
}

}  // namespace castdedup::testing
