#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/programs.hpp"

namespace castdedup::testing {
namespace {

/// Runs a script while `live.cast` is followed into `out.txt`, and waits for the follower's end.
RunResult while_following(const std::string& script, int version = 2) {
  const Scratch scratch;
  write_file(scratch / "live.cast", Recording(20, 3).wait(5s).print(numbered("line", 1, 4)).cast(version));
  return scratch.run(R"(
    until_shown() { until grep -qs "$1" out.txt; do kill -0 $! || exit; sleep 0.05; done; }
    castdedup live.cast --follow -o out.txt &
    until_shown 'line 2'
    )" + script + R"(
    wait $!; status=$?; cat out.txt; exit $status)");
}

}  // namespace

TEST_CASE("following prints a growing file's lines as they scroll off, and the rest at an exit event") {
  const RunResult result = while_following(R"(wc -l <out.txt
    printf '[9, "o", "line 5\\r' >>live.cast; sleep 0.1; printf '\\n"]\n' >>live.cast
    until_shown 'line 3'
    echo '[9, "x", "3"]' >>live.cast)",
                                           GENERATE(2, 3));
  CHECK(result.status == 0);
  CHECK(result.out == "2\n" + numbered("line", 1, 5));
  CHECK(result.err.empty());
}

TEST_CASE("following ends at an exit event that has no newline") {
  const RunResult result = while_following(R"(printf '[9, "o", "[5]' >>live.cast; sleep 0.1
    printf '"]\n[9, "x", "0"]' >>live.cast)");
  CHECK(result.status == 0);
  CHECK(result.out == numbered("line", 1, 4) + "[5]\n");
  CHECK(result.err.empty());
}

TEST_CASE("following prints the rest when it is interrupted") {
  const RunResult result = while_following(GENERATE("kill -INT $!", "kill -TERM $!"));
  CHECK(result.status == 0);
  CHECK(result.out == numbered("line", 1, 4));
}

TEST_CASE("following prints the rest and fails if the file shrinks") {
  const RunResult result = while_following(": >live.cast");
  CHECK(result.status == 1);
  CHECK(result.out == numbered("line", 1, 4));
  CHECK_THAT(result.err, Catch::Contains("live.cast: the file has shrunk"));
}

TEST_CASE("following gives a conversion's text at the end of a pipe") {
  const std::string options = GENERATE("-f txt", "-f ansi", "-f txt --no-dedup");
  const RunResult result = Scratch().run("cd $FIXTURES; cmp <(gzip <session.cast | castdedup - --follow " + options +
                                         ") <(castdedup session.cast " + options + ")");
  CHECK(result.status == 0);
}

TEST_CASE("following refuses other formats, and replaces no recording") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(20, 3).print("one\n").event("x", "0").cast(3));
  CHECK(scratch.run("castdedup a.cast --follow").out == "one\n");
  for (const char* options : {"-f json", "-o out.html", "-o out.txt.gz"})
    CHECK(scratch.run(std::string("castdedup a.cast --follow ") + options).status == 2);
  CHECK(scratch.run("cp a.cast b; castdedup a.cast --follow -o b || cmp a.cast b").status == 0);
  CHECK(scratch.run("castdedup missing.cast --follow -o out.txt || ls").out == "a.cast\nb\n");
}

}  // namespace castdedup::testing
