#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/recording.hpp"
#include "support/timelines.hpp"

namespace castdedup::testing {
namespace {

using Catch::Contains;

struct ShortStory : Scratch {
  ShortStory() {
    Recording story(12, 3);
    story.print("one\n").wait(10s).marker("Build").print("\x1b[31mtwo\x1b[m  \n").wait(10s).print("three\nfour");
    write_file(*this / "a.cast", story.cast(3));
    write_file(*this / "v1.cast", story.cast(1));
  }
};

}  // namespace

TEST_CASE("frame prints the screen of a moment, in any format") {
  const ShortStory story;
  CHECK(story.run("castdedup frame a.cast --at 15 -f txt").out == "one\ntwo\n");
  CHECK(story.run("castdedup frame a.cast --at end -f txt").out == "two\nthree\nfour\n");
  CHECK(story.run("castdedup frame a.cast --at end -f txt --size 3x2").out == "fou\nr\n");
  CHECK(story.run("castdedup frame a.cast --at 50% | jq -c .lines[1].spans").out == "[{\"text\":\"two\",\"fg\":1}]\n");
  CHECK_THAT(story.run("castdedup frame a.cast --at 15 -f ansi").out, Contains("\x1b[0;31mtwo"));
  CHECK_THAT(story.run("castdedup frame a.cast --at 15 -o f.md && cat f.md").out, Contains("```text\none\ntwo\n```"));
  CHECK_THAT(story.run("castdedup frame a.cast --at 15 -f html").out, Contains(">two<"));
}

TEST_CASE("frame reads a pipe twice if it must, and warns of damage once") {
  const RunResult result = ShortStory().run("{ cat a.cast; echo oops; } | gzip | castdedup frame - --at 100% -f txt");
  CHECK(result.out == "two\nthree\nfour\n");
  CHECK(result.err == "castdedup: warning: /dev/stdin:6: the line is not valid JSON\n");
}

TEST_CASE("cut writes a clip that ends on the original's frame, and that asciinema plays") {
  const ShortStory story;
  REQUIRE(story.run("castdedup cut v1.cast --from 5 --to 15 -o clip.cast").status == 0);
  CHECK(story.run("castdedup frame clip.cast --strict --at 0 -f txt").out == "one\n");
  CHECK(story.run("castdedup frame clip.cast --at end -f ansi").out ==
        story.run("castdedup frame a.cast --at 15 -f ansi").out);
  CHECK_THAT(story.run("HOME=$PWD LC_ALL=C.UTF-8 script -qec 'asciinema play -s 1000 clip.cast' /dev/null").out,
             Contains("one") && Contains("two"));
}

TEST_CASE("cut keeps the marker that it starts at, the whole of time 0, and compresses by suffix") {
  const ShortStory story;
  CHECK(events_of(story.run("castdedup cut a.cast --from marker:Build -o -").out).at(1) == "0 m Build");
  CHECK(events_of(story.run("castdedup cut a.cast --from 0 -o c.cast.gz && gunzip <c.cast.gz").out) ==
        events_of(read_file(story / "a.cast")));
}

TEST_CASE("mark adds a standard marker that frame finds, and keeps the index fresh") {
  const ShortStory story;
  REQUIRE(story.run("chmod 640 a.cast; castdedup index a.cast && castdedup mark a.cast --at 5 --kind bug 'too slow'")
              .status == 0);
  CHECK(events_of(read_file(story / "a.cast")).at(1) == "5 m bug: too slow");
  const RunResult frame = story.run("castdedup frame a.cast --at 'marker:too slow' -f txt; stat -c %a a.cast; ls");
  CHECK(frame.out == "one\n640\na.cast\na.cast.idx\nv1.cast\n");
  CHECK(frame.err.empty());
}

TEST_CASE("marks that are made at once are each added or refused, never lost") {
  const ShortStory story;
  const RunResult result = story.run(R"(
    for i in 1 2 3 4 5 6; do castdedup mark -q a.cast --at $i x && echo added >>log & done; wait
    echo $(($(grep -c '"x"' a.cast) - $(wc -l <log))))");
  CHECK(result.out == "0\n");
}

TEST_CASE("a timeline command that fails says why, and leaves every file as it was") {
  const auto [command, status, message] = GENERATE(table<std::string, int, std::string>({
      {"castdedup frame a.cast --at soon", 2, "expected 90, 1:30"},
      {"castdedup frame a.cast --at 1 --size 99999x1", 2, "over the limit"},
      {"castdedup frame a.cast --at marker:Test -o old", 1, "a.cast: there is no marker \"Test\""},
      {"castdedup frame a.cast --at 1 -o ./a.cast", 1, "the same file"},
      {"castdedup frame missing.cast --at 1", 1, "missing.cast: cannot open"},
      {"castdedup cut a.cast --from 15 --to 5 -o old", 2, "--to comes before --from"},
      {"castdedup cut a.cast -o a.cast", 1, "the same file"},
      {"castdedup cut a.cast -o /dev/full", 1, "No space left"},
      {"castdedup cut a.cast -o nowhere/clip.cast", 1, "nowhere/clip.cast: cannot write"},
      {"castdedup mark - --at 1 x", 2, "needs a file"},
      {"castdedup mark a.cast --at 1 --kind rumour x", 2, "rumour"},
      {"castdedup index old", 1, "not an asciicast"},
      {"castdedup play a.cast", 2, "play needs a terminal"},
      {"(ulimit -f 0; castdedup mark a.cast --at 1 x)", 1, "a.cast: cannot write: File too large"},
      {"(ulimit -f 0; castdedup index a.cast)", 1, "a.cast.idx: cannot write: File too large"},
  }));
  CAPTURE(command);
  const ShortStory story;
  const std::string before = story.run("echo earlier >old; ls -A; cat *").out;
  const RunResult result = story.run("set -o pipefail; " + command + " 2>&1 | cat");
  CHECK(result.status == status);
  CHECK_THAT(result.out, Contains(message));
  CHECK(story.run("ls -A; cat *").out == before);
}

}  // namespace castdedup::testing
