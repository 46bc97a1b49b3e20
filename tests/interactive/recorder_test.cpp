#include <catch2/catch.hpp>

#include "interactive/recorder.hpp"
#include "support/files.hpp"
#include "support/recording.hpp"
#include "support/timelines.hpp"

namespace castdedup::testing {

TEST_CASE("a pause leaves out its time, output and keys, and recording resumes from the screen") {
  const Scratch scratch;
  Recorder recorder(scratch / "a.cast", {3, {20, 3}});
  recorder.publish();
  recorder.take({1s, EventKind::Output, "before"});
  recorder.pause(2s);
  recorder.take({3s, EventKind::Input, "secret"});
  recorder.take({3s, EventKind::Output, "secret\x1b[2J\x1b[Hstanding"});
  recorder.take({4s, EventKind::Resize, {}, {30, 4}});
  recorder.resume(1min);
  recorder.take({61s, EventKind::Output, " after"});
  recorder.finish(61s);

  const std::string cast = read_file(scratch / "a.cast");
  CHECK_THAT(cast, !Catch::Contains("secret"));
  Timeline timeline = timeline_of(cast);
  timeline.seek(kEnd);
  CHECK(screen_text(timeline) == "standing after\n");
  CHECK(timeline.terminal().registers().size == Size{30, 4});
  CHECK(timeline.duration() == 3s);
}

TEST_CASE("a save never takes the name of another file") {
  const Scratch scratch;
  write_file(scratch / "a.cast.d/b-1.cast.zst", "");
  CHECK(free_numbered_path(scratch / "a.cast.d/b.cast.zst") == scratch / "a.cast.d/b-2.cast.zst");
  CHECK(free_numbered_path(scratch / "a.cast.d/plain") == scratch / "a.cast.d/plain-1");
}

}  // namespace castdedup::testing
