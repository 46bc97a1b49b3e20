// A watcher clears the screen and runs again, often at once since it has a cache. An agent clears it and reprints.
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "support/answers.hpp"

namespace castdedup::testing {
namespace {

const std::string failure = "error: the ladder has no top\n";

/// It takes two seconds, and ends with `end`.
Recording slow_run(const std::string& end, int rows = 20) {
  return Recording(40, rows).print(lines(1, 4)).wait(2s).print(lines(5, 8) + end);
}

}  // namespace

TEST_CASE("a run that differs from a finished one is kept whole, however quick it is") {
  const std::string again = GENERATE(lines(1, 8), lines(1, 4), lines(1, 8) + "error: the ladder has no foot\n",
                                     lines(1, 4) + "a warning\n" + lines(5, 8) + failure);
  const int rows = GENERATE(4, 20);
  CHECK(clean_text(slow_run(failure, rows).wait(2s).clear().print(again)) == lines(1, 8) + failure + again);
}

TEST_CASE("a run is finished once it has stood for a second") {
  const auto rerun = [](Time rest) {
    return times(lines(1, 4), slow_run(failure).wait(rest).clear().print(lines(1, 8)));
  };
  CHECK(rerun(1s) == 2);
  CHECK(rerun(990ms) == 1);
}

TEST_CASE("a program that hides the cursor, asks for pastes or waits in a row has not finished") {
  const std::string end = GENERATE("\x1b[?25l", "\x1b[?2004h", "> ");
  CHECK(times(lines(1, 4), slow_run("Allow it?\n" + end).wait(2s).clear().print(lines(1, 8))) == 1);
}

TEST_CASE("text that has been reprinted in mid-stroke, or with what was typed, is no run") {
  const std::string dialog = "Allow it?\n";
  auto quick = slow_run(dialog).wait(20ms).clear().print(lines(1, 8) + dialog);
  CHECK(times(lines(1, 4), quick.wait(2s).clear().print(lines(1, 8))) == 1);
  auto typed = slow_run("> ").wait(1s).type("go on\n").wait(1s).print(dialog);
  CHECK(times(lines(1, 4), typed.wait(2s).clear().print(lines(1, 8) + "> go on\n")) == 1);
}

TEST_CASE("the tail of a log that is printed again and again comes once") {
  Recording recording(40, 20);
  for (int first = 1; first < 12; first += 3) recording.clear().print(lines(first, first + 9)).wait(2s);
  CHECK(clean_text(recording) == lines(1, 19));
}

TEST_CASE("a line of a run that is broken off stays, if it had stood and more had followed") {
  auto recording = Recording(40, 20).print(lines(1, 2)).wait(2s).print(lines(3, 4) + failure).wait(2s);
  CHECK(times(failure, recording.print(lines(5, 8)).wait(10ms).clear().print(lines(1, 8))) == 1);
}

TEST_CASE("the last line of plain output lies over no old text") {
  auto recording = slow_run(lines(9, 12), 8).wait(10ms).clear().print(lines(1, 9));
  CHECK(times(failure, recording.wait(100ms).print(failure)) == 1);
}

TEST_CASE("each error of a watcher is in the text, at any pace") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    const Story story = random_watcher(dice);
    const std::string text = clean_text(story.recording);
    CAPTURE(seed, story.transcript, text);
    REQUIRE(count_missing_words(story.transcript, text) == 0);
  }
}

}  // namespace castdedup::testing
