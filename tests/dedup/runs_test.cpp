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
                                     lines(1, 4) + "a warning\n" + lines(6, 8) + failure);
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

TEST_CASE("a run may end in an open line or a spinner, or above a status bar") {
  const std::string end = GENERATE("Waiting...", "- watching\r/",
                                   "\x1b"
                                   "7\x1b[20H\x1b[7m[0] work\x1b[m\x1b"
                                   "8");
  CHECK(times(failure, slow_run(failure).wait(2s).print(end).wait(500ms).clear().print(lines(1, 8))) == 1);
}

TEST_CASE("a program that hides the cursor, asks for pastes, or waits amid its text or in the last row is no run") {
  const std::string end = GENERATE("\x1b[?25l", "\x1b[?2004h", "\x1b[A", "\x1b[20H:");
  CHECK(times(lines(1, 4), slow_run("Allow it?\n" + end).wait(2s).clear().print(lines(1, 8))) == 1);
}

TEST_CASE("to paint over a finished run from its top is to clear it") {
  const auto repaint = [](Time rest, const std::string& from) {
    return times(failure, slow_run(failure).wait(rest).print(from + "\x1b[Kall is well\n"));
  };
  CHECK(repaint(1s, "\x1b[H" + lines(1, 8)) == 1);
  CHECK(repaint(990ms, "\x1b[H" + lines(1, 8)) == 0);
  CHECK(repaint(1s, "\x1b[2H" + lines(2, 8)) == 0);
}

TEST_CASE("a row of a run that is painted over with a like one stays, if it stood for five seconds") {
  const auto repaint = [](Time rest) {
    return times(failure,
                 slow_run(failure).wait(rest).print("\x1b[H" + lines(1, 8) + "error: the ladder has no foot\n"));
  };
  CHECK(repaint(5s) == 1);
  CHECK(repaint(4990ms) == 0);
}

TEST_CASE("a dashboard that has changed several rows in place is not cleared by being painted over") {
  const auto repaint = [](int counters) {
    const auto frame = [&](const char* figure, const std::string& last) {
      return "\x1b[H" + joined(plants(0, counters, figure)) + lines(1, 8) + "\x1b[K" + last;
    };
    auto recording = Recording(40, 20).print(frame(" has 1", failure)).wait(2s).print(frame(" has 2", failure));
    return times(failure, recording.wait(2s).print(frame(" has 2", "all is well\n")));
  };
  CHECK(repaint(2) == 1);
  CHECK(repaint(3) == 0);
}

TEST_CASE("a watcher in a side pane keeps its command and each run, while the other pane has the cursor") {
  auto recording = fullscreen(12, 80);
  const auto show = [&](const Rows& pane, const std::string& cursor) {
    Rows rows(12, std::string(39, ' ') + "│");
    rows[0].replace(0, 1, "$");
    for (std::size_t row = 0; row < pane.size(); ++row) rows[row] += pane[row];
    recording.print(paint(rows) + cursor);
  };
  show({"$ "}, std::string(kAskForPastes) + "\x1b[1;43H");
  recording.wait(2s).type("watch tests").wait(100ms).print("\x1b[2;41H");
  show({"apple passes"}, "\x1b[2;41H");
  for (const char* result : {"all is well", "the ladder has no top", "the ladder has no foot"}) {
    Rows run = plants(0, 6, " passes");
    run.emplace_back(result);
    recording.wait(6s);
    show(run, "\x1b[1;3H");
  }
  const std::string run = joined(plants(0, 6, " passes"));
  CHECK_THAT(clean_text(recording.wait(2s)),
             Catch::Contains("$ watch tests\n" + run + "all is well\n" + run + "the ladder has no top\n" + run +
                             "the ladder has no foot\n"));
}

TEST_CASE("a clock does not make a dashboard of pages that differ in a sentence") {
  Recording recording(40, 20);
  for (int second = 0; const std::string& state : plants(0, 4, " is what went wrong"))
    recording.clear()
        .print(fmt::format("it is 12:0{}\n{}{}\n", second += 2, joined(plants(8, 4, " is up")), state))
        .wait(2s);
  CHECK(times("went wrong", recording) == 4);
}

TEST_CASE("text that has been reprinted in mid-stroke, or with what was typed, is no run") {
  const std::string dialog = "Allow it?\n";
  auto quick = slow_run(dialog).wait(20ms).clear().print(lines(1, 8) + dialog);
  CHECK(times(lines(1, 4), quick.wait(2s).clear().print(lines(1, 8))) == 1);
  auto typed = slow_run("> ").wait(1s).type("go on\n").wait(1s).print(dialog);
  CHECK(times(lines(1, 4), typed.wait(2s).clear().print(lines(1, 8) + "> go on\n")) == 1);
}

TEST_CASE("the tail of a log that is printed again and again comes once, whatever frames it") {
  const std::string header = GENERATE("", "== log ==\n");
  const std::string footer = GENERATE("", "q quits\n");
  Recording recording(40, 20);
  for (int first = 1; first < 16; first += 3)
    recording.clear().print(fmt::format("{}{}{}", header, lines(first, first + 11), footer)).wait(2s);
  const std::string text = clean_text(recording);
  for (int number = 1; number <= 24; ++number) CHECK(times(lines(number, number), text) == 1);
  CHECK(times("q quits", text) <= 1);
}

TEST_CASE("a list that is printed again and again, with the newest first, comes once") {
  Recording recording(40, 20);
  for (int first = 9; first > 0; first -= 2) recording.clear().print(lines(first, first + 11)).wait(2s);
  CHECK(clean_text(recording) == lines(1, 20));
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
