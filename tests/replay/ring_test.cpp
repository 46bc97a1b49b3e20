#include <catch2/catch.hpp>

#include "replay/ring.hpp"
#include "support/recording.hpp"
#include "support/timelines.hpp"

namespace castdedup::testing {
namespace {

std::string saved(Ring& ring, Time now) {
  std::string cast;
  ring.write([&](std::string_view line) { cast += line; }, now);
  return cast;
}

}  // namespace

TEST_CASE("a ring holds the last stretch of time, and opens with the screen as it then stood") {
  Ring ring({3, {20, 3}}, {.keep = 5min});
  ring.add({1min, EventKind::Output, "gone\r\na\r\nb\r\nc"});
  ring.add({2min, EventKind::Resize, {}, {10, 3}});
  ring.add({6min, EventKind::Output, "d"});
  Timeline timeline = timeline_of(saved(ring, 8min));
  CHECK(timeline.header().size == Size{10, 3});
  CHECK(timeline.duration() == 5min);
  timeline.seek({.time = 0s});
  CHECK(screen_text(timeline) == "a\nb\nc\n");
  timeline.seek({.time = 3min});
  CHECK(screen_text(timeline) == "a\nb\ncd\n");
  CHECK_THAT(saved(ring, 8min), !Catch::Contains("gone"));
}

TEST_CASE("a ring that has dropped nothing is the whole recording") {
  Ring ring({3}, {.keep = 5min});
  ring.add({1s, EventKind::Output, "a"});
  CHECK(events_of(saved(ring, 1s)) == std::vector<std::string>{"1 o a"});
}

TEST_CASE("a ring stays within its budget, and its last screen is right") {
  constexpr std::size_t kBudget = 1 << 20;
  const std::string filler(GENERATE(0, 4000), 'x');
  Ring ring({3}, {.budget_bytes = kBudget});
  std::size_t most = 0;
  for (int line = 1; line <= 25'000; ++line) {
    ring.add({line * 1ms, EventKind::Output, filler + "\r\n" + std::to_string(line)});
    most = std::max(most, ring.bytes());
  }
  CHECK(most <= kBudget);
  CHECK(most > kBudget * 9 / 10);
  Timeline timeline = timeline_of(saved(ring, 25s));
  timeline.seek(kEnd);
  CHECK(timeline.duration() < 20s);
  CHECK_THAT(screen_text(timeline), Catch::EndsWith("\n25000\n"));
}

}  // namespace castdedup::testing
