#include <catch2/catch.hpp>

#include <map>

#include "support/files.hpp"
#include "support/random_output.hpp"
#include "support/recording.hpp"
#include "support/timelines.hpp"

namespace castdedup::testing {
namespace {

std::string three_lines() {
  return Recording(10, 4)
      .wait(1s)
      .print("one\n")
      .wait(1s)
      .marker("m")
      .wait(1s)
      .print("two\n")
      .wait(1s)
      .print("three")
      .cast();
}

std::string counting(int lines) {
  Recording recording(20, 5);
  for (int line = 0; line < lines; ++line) recording.wait(10ms).print("line " + std::to_string(line) + "\n");
  return recording.cast();
}

/// The state after so many bytes of output, by plain playing.
Snapshot played_bytes(const std::string& cast, std::uint64_t bytes) {
  CastReader reader = read_cast(cast);
  Terminal terminal(reader.header().size);
  while (auto event = reader.next()) {
    if (event->kind == EventKind::Output && event->data.size() > bytes) {
      terminal.feed(event->data.substr(0, bytes));
      break;
    }
    if (event->kind == EventKind::Output) bytes -= event->data.size();
    terminal.play(*event);
  }
  return terminal.snapshot();
}

}  // namespace

TEST_CASE("seeking gives the same cells as playing, in every fixture") {
  const auto paths = playable_fixtures();
  REQUIRE(paths.size() > 50);
  unsigned seed = 0;
  for (const std::string& path : paths) {
    CAPTURE(path, ++seed);
    Dice dice(seed);
    const std::string cast = read_file(path);
    Timeline timeline = timeline_of(cast, {.budget_bytes = 64 << 10, .spacing = 1});
    timeline.seek(kEnd);
    const Spot end = timeline.here();

    std::vector<std::uint32_t> goals(20);
    for (auto& goal : goals) goal = static_cast<std::uint32_t>(dice.roll(0, static_cast<int>(end.events)));
    std::map<std::uint32_t, Snapshot> expected;
    CastReader reader = read_cast(cast);
    Terminal terminal(reader.header().size);
    for (const std::uint32_t goal : std::set(goals.begin(), goals.end())) {
      while (reader.position().events < goal) terminal.play(*reader.next());
      expected[goal] = terminal.snapshot();
    }

    for (const std::uint32_t goal : goals) {
      CAPTURE(goal);
      timeline.seek({.events = goal});
      REQUIRE(timeline.terminal().snapshot() == expected[goal]);
      timeline.step_bytes(dice.roll(-300, 300));
    }
    const auto bytes = static_cast<std::uint64_t>(dice.roll(0, static_cast<int>(end.bytes)));
    timeline.seek({.bytes = bytes});
    REQUIRE(timeline.terminal().snapshot() == played_bytes(cast, bytes));
  }
}

TEST_CASE("a time takes in every event up to it, going either way") {
  Timeline timeline = timeline_of(three_lines());
  CHECK(timeline.seek({.time = 3s}) == Reached::Middle);
  CHECK(screen_text(timeline) == "one\ntwo\n");
  CHECK(timeline.seek({.time = 2999ms}) == Reached::Middle);
  CHECK(screen_text(timeline) == "one\n");
  CHECK(timeline.here().time == 2999ms);
  CHECK(timeline.seek({.time = 1h}) == Reached::End);
  CHECK(timeline.here().time == 4s);
  CHECK(timeline.seek(kStart) == Reached::Start);
  CHECK(screen_text(timeline).empty());
}

TEST_CASE("a step by events says when it reaches an end") {
  Timeline timeline = timeline_of(three_lines());
  CHECK(timeline.step_events(-1) == Reached::Start);
  CHECK(timeline.step_events(3) == Reached::Middle);
  CHECK(timeline.step_events(1) == Reached::End);
  CHECK(timeline.step_events(1) == Reached::End);
  CHECK(timeline.step_events(-1) == Reached::Middle);
  CHECK(screen_text(timeline) == "one\ntwo\n");
  CHECK(timeline.step_events(-9) == Reached::Start);
}

TEST_CASE("a step by bytes stops inside an event") {
  Timeline timeline = timeline_of(three_lines());
  CHECK(timeline.step_bytes(7) == Reached::Middle);
  CHECK(screen_text(timeline) == "one\ntw\n");
  CHECK(timeline.step_bytes(-1) == Reached::Middle);
  CHECK(screen_text(timeline) == "one\nt\n");
  SECTION("and a step forwards finishes that event") {
    timeline.step_events(1);
    CHECK(screen_text(timeline) == "one\ntwo\n");
  }
  SECTION("and a step back undoes it") {
    timeline.step_events(-1);
    CHECK(screen_text(timeline) == "one\n");
  }
  CHECK(timeline.step_bytes(99) == Reached::End);
  CHECK(timeline.step_bytes(-99) == Reached::Start);
}

TEST_CASE("steps between checkpoints visit the same places both ways") {
  Timeline timeline = timeline_of(counting(100), {.spacing = 1000});
  std::vector<Spot> places;
  while (timeline.next_checkpoint() == Reached::Middle) places.push_back(timeline.here());
  REQUIRE(places.size() == 3);
  while (timeline.previous_checkpoint() == Reached::Middle) {
    REQUIRE(timeline.here() == places.back());
    places.pop_back();
  }
  CHECK(places.empty());
}

TEST_CASE("checkpoints keep to their budget, and still cover the whole recording") {
  Timeline timeline = timeline_of(counting(5000), {.budget_bytes = 8000, .spacing = 1});
  std::size_t most = 0;
  timeline.seek(kEnd, [&](const Event& /*event*/) { most = std::max(most, timeline.checkpoints().bytes()); });
  CHECK(most <= 8000);
  for (std::uint32_t events = 0; events <= 5000; events += 100) {
    REQUIRE(events - timeline.checkpoints().last_within({events}).headway.position.events < 1000);
  }
}

TEST_CASE("with no budget at all, one checkpoint stays and seeking works") {
  Timeline timeline = timeline_of(counting(50), {.budget_bytes = 0, .spacing = 1});
  timeline.seek(kEnd);
  timeline.seek({.events = 2});
  CHECK(screen_text(timeline) == "line 0\nline 1\n");
  CHECK(timeline.checkpoints().all().size() == 1);
}

TEST_CASE("a recording without events is at its end") {
  Timeline timeline = timeline_of(Recording(5, 2).cast());
  CHECK(timeline.step_events(-1) == Reached::End);
  CHECK(timeline.next_checkpoint() == Reached::End);
  CHECK(timeline.duration() == 0s);
}

TEST_CASE("a timeline that has been moved plays the event that it had read") {
  const std::string cast = Recording(10, 4).wait(2s).print("hello").wait(1s).print("!").cast();
  auto first = std::make_unique<Timeline>([&] { return read_cast(cast); });
  Timeline second = std::move(*first);
  first.reset();
  second.seek(kEnd);
  CHECK(second.terminal().screen().lines.front().text() == "hello!");
}

}  // namespace castdedup::testing
