#include "dedup/follower.hpp"

#include <catch2/catch.hpp>

#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/screen_programs.hpp"

namespace castdedup::testing {
namespace {

struct Followed {
  /// What was given out while the recording ran and in a pause after it; and at its end.
  std::string live;
  std::string rest;

  std::string all() const { return live + rest; }
};

Followed follow(CastReader reader, const ConvertOptions& options = {}) {
  Follower follower(reader.header().size, options);
  Followed followed;
  Time next_look = Follower::kLookEvery;
  const auto look_until = [&](Time time) {
    for (; next_look < time; next_look += Follower::kLookEvery) followed.live += text_of({.lines = follower.look()});
  };
  while (const auto event = reader.next()) {
    look_until(event->time);
    follower.play(*event);
  }
  look_until(reader.position().clock + 2s);
  followed.rest = text_of({.lines = follower.finish()});
  return followed;
}

Followed follow(const Recording& recording, const ConvertOptions& options = {}) {
  return follow(read_cast(recording.cast()), options);
}

}  // namespace

TEST_CASE("a follower gives out what has scrolled off, and at the end the rest") {
  const Followed followed = follow(Recording(20, 3).print("one\n\ntwo\ntwo\ntwo\n50%").wait(9s).print("\rdone"));
  CHECK(followed.live == "one\n\ntwo\n");
  CHECK(followed.rest == "two\ntwo\ndone\n");
}

TEST_CASE("a follower gives out all down to the last command, and what was cleared away") {
  CHECK(follow(Recording(20, 9).print("hello\n$ ").type("make\n").wait(1s).print("50%")).live == "hello\n$ make\n");
  CHECK(follow(Recording(20, 9).print("first\n").wait(2s).clear().print("second\n")).live == "first\n");
}

TEST_CASE("a reprint adds nothing to a follower, even at another width") {
  const std::string text =
      "the ferry leaves at dawn, and the cargo that it carries was weighed twice by the clerk of the harbour";
  auto recording = Recording(30, 3);
  for (const std::string& row : wrapped(text, 30)) recording.wait(1s).print(row + "\n");
  recording.print(numbered("line", 1, 3)).wait(3s);
  const int cols = GENERATE(30, 22, 45);
  recording.resize(cols, 3).clear().print(joined(wrapped(text, cols)) + numbered("line", 1, 5));
  CHECK(follow(recording).all() == joined(wrapped(text, 30)) + numbered("line", 1, 5));
}

TEST_CASE("a reprint of text that repeats itself adds nothing to a follower") {
  const auto thrice = [](int cols) {
    const std::string paragraph =
        joined(wrapped("the ferry leaves at dawn, and its cargo was weighed by the clerk", cols));
    return paragraph + paragraph + paragraph + numbered("line", 1, 3);
  };
  CHECK(follow(Recording(30, 3).print(thrice(30)).wait(3s).resize(22, 3).clear().print(thrice(22))).all() ==
        thrice(30));
}

TEST_CASE("a follower gives out a page that has been turned") {
  auto recording = Recording(30, 8).print("\x1b[?1049h\x1b[H" + numbered("the text of line", 1, 7)).wait(6s);
  recording.print("\x1b[H" + numbered("\x1b[2Kthe text of line", 6, 12));
  CHECK(follow(recording).live == numbered("the text of line", 1, 5));
}

TEST_CASE("a follower gives out a second run again") {
  auto recording = Recording(30, 3).print("$ ");
  for (int run = 0; run < 2; ++run)
    recording.wait(3s).type("clear; make\n").wait(10ms).clear().print(numbered("passed test", 1, 9) + "$ ");
  CHECK(follow(recording).all() == clean_text(recording));
}

TEST_CASE("a follower gives out what a fullscreen program covers before the program's lines") {
  auto recording = Recording(20, 3).print("before\n").wait(1s).print("\x1b[?1049h\x1b[H" + numbered("row", 1, 4));
  CHECK(follow(recording).live == "before\nrow 1\nrow 2\n");
  CHECK(follow(recording, {.fullscreen = Fullscreen::Snapshot}).live == "before\n");
  CHECK(follow(recording.wait(9s).print("\x1b[?1049lafter")).live == "before\n" + numbered("row", 1, 4));
}

TEST_CASE("a follower loses nothing of any program, and with no looks gives the text of a conversion") {
  const auto program = GENERATE(&random_pager, &random_chat, &random_multiplexer);
  for (unsigned seed = 0; seed < 10; ++seed) {
    Dice dice(seed);
    const Story story = program(dice);
    CAPTURE(seed);
    CHECK(count_missing_words(clean_text(story.recording), follow(story.recording).all()) == 0);

    CastReader reader = read_cast(story.recording.cast());
    Follower follower(reader.header().size, {});
    while (const auto event = reader.next()) follower.play(*event);
    CHECK(text_of({.lines = follower.finish()}) == clean_text(story.recording));
  }
}

TEST_CASE("a follower of real agents gives every word, and few twice") {
  WordScore total;
  for (const auto& path : recordings_in("talks")) {
    INFO(path.filename());
    const Followed followed = follow(CastReader(Input::open(path)));
    const WordScore score = score_words(read_file(answer_of(path, ".words")), followed.all());
    CHECK(count_missing_words(text_of(convert_fixture(path)), followed.all()) == 0);
    CHECK(followed.live.size() > followed.rest.size());

    total.wanted += score.wanted;
    total.extra += score.extra;
  }
  CHECK(50 * total.extra < total.wanted);
}

}  // namespace castdedup::testing
