#include <catch2/catch.hpp>

#include "replay/when.hpp"
#include "support/recording.hpp"
#include "support/timelines.hpp"

namespace castdedup::testing {

TEST_CASE("durations are read as seconds, as a clock or with units") {
  CHECK(parse_duration("90") == 90s);
  CHECK(parse_duration("1:30") == 90s);
  CHECK(parse_duration("1:02:03.5") == 1h + 2min + 3500ms);
  CHECK(parse_duration("1h30m") == 90min);
  CHECK(parse_duration(".5s") == 500ms);
  CHECK(time_in_tenths(90s) == "1:30.0");
  CHECK(time_in_tenths(1h + 2min + 3599ms) == "1:02:03.5");
}

TEST_CASE("what names no moment is refused") {
  const char* const text = GENERATE("", "-1", "1:60", "1:", "1:2:3:4", "1e3", "nan", "101%", "%", "5m3", "3s5m",
                                    "event:", "event:1.5", "event:4294967295", "soon");
  CAPTURE(text);
  CHECK_FALSE(parse_when(text));
}

TEST_CASE("each form of WHEN finds its screen") {
  Timeline timeline = timeline_of(
      Recording(5, 2).print("a").wait(4s).print("b").marker("bug: here").print("c").wait(6s).print("d").cast());
  const auto screen_at = [&](const char* when) {
    timeline.seek(locate(parse_when(when).value(), timeline));
    return screen_text(timeline);
  };
  CHECK(screen_at("0") == "a\n");
  CHECK(screen_at("39%") == "a\n");
  CHECK(screen_at("40%") == "abc\n");
  CHECK(screen_at("100%") == "abcd\n");
  CHECK(screen_at("event:1") == "ab\n");
  CHECK(screen_at("event:4") == "abcd\n");
  CHECK(screen_at("marker:bug: here") == "ab\n");
  CHECK(screen_at("end") == "abcd\n");
  CHECK(screen_at("marker:here") == "ab\n");
  CHECK(screen_at("9:00") == "abcd\n");
  CHECK_THROWS_WITH(screen_at("event:5"), "test.cast: there is no event 5: the recording has 5, counted from 0");
  CHECK_THROWS_WITH(screen_at("marker:there"), "test.cast: there is no marker \"there\"");
}

}  // namespace castdedup::testing
