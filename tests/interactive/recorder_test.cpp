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

TEST_CASE("a marker of the past shifts no other event") {
  const Scratch scratch;
  const std::string path = scratch / GENERATE("a.cast", "a.cast.zst");
  Recorder recorder(path, {GENERATE(2, 3), {20, 3}});
  recorder.publish();
  recorder.take({1s, EventKind::Output, "a"});
  recorder.take({5s, EventKind::Output, "b"});
  recorder.mark_past(2s, "here", 6s);
  recorder.take({7s, EventKind::Output, "c"});
  const std::vector<std::string> wanted = {"1 o a", "2 m here", "5 o b", "7 o c"};
  CHECK(events_of(recorder.recent_past(7s)) == wanted);
  recorder.finish(7s);
  CHECK(events_of(read_file(path)) == wanted);
}

TEST_CASE("a marker that cannot be added to a file that was moved is only a warning") {
  const Scratch scratch;
  Recorder recorder(scratch / "a.cast", {3, {20, 3}});
  recorder.publish();
  recorder.mark_past(0s, "here", 1s);
  std::filesystem::rename(scratch / "a.cast", scratch / "b.cast");
  recorder.finish(1s);
  CHECK_THAT(recorder.parting_warning(), Catch::Contains("lacks markers"));
}

}  // namespace castdedup::testing
