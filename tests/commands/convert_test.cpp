#include <catch2/catch.hpp>

#include "support/files.hpp"

namespace castdedup::testing {

TEST_CASE("the README shows what the sample session becomes") {
  const RunResult result = Scratch().run("castdedup $FIXTURES/session.cast -f txt");
  REQUIRE(result.status == 0);
  CHECK_THAT(result.out, Catch::Contains("> round the total instead\n"));
  CHECK_THAT(read_file(fixture("../README.md")), Catch::Contains(result.out) && Catch::Contains(result.err));
}

TEST_CASE("the format follows the output's suffix, and is JSON otherwise") {
  const Scratch scratch;
  const RunResult result = scratch.run(
      "cp $FIXTURES/session.cast s.cast; castdedup s.cast -o a.txt; castdedup s.cast -o a.out; castdedup s.cast");
  CHECK_THAT(read_file(scratch / "a.txt"), Catch::StartsWith("$ agent\n"));
  CHECK_THAT(result.out, Catch::StartsWith(R"({"format":"castdedup","version":1,)"));
  CHECK(read_file(scratch / "a.out") == result.out);
}

TEST_CASE("a compressed recording is read from a pipe") {
  const Scratch scratch;
  CHECK(scratch.run("zstd -c $FIXTURES/session.cast | castdedup - -f txt").out ==
        scratch.run("castdedup $FIXTURES/session.cast -f txt").out);
}

TEST_CASE("timestamps, size and no-dedup change the text") {
  const Scratch scratch;
  write_file(scratch / "a.cast", R"({"version": 2, "width": 80, "height": 24}
[61.5, "o", "abcdef\rX\r\n"]
[63, "o", "\u001b[H\u001b[2JXbcdef\r\n"]
)");
  CHECK(scratch.run("castdedup a.cast -f txt --timestamps").out == "[00:01:01.500] Xbcdef\n");
  CHECK(scratch.run("castdedup a.cast -f txt --no-dedup").out == "Xbcdef\nXbcdef\n");
  CHECK(scratch.run("castdedup a.cast -f txt --no-dedup --size 4x9").out == "abcdXf\nXbcdef\n");
}

TEST_CASE("standard error has one summary line, none with -q, and the merges with -v") {
  const Scratch scratch;
  CHECK(scratch.run("castdedup $FIXTURES/session.cast").err == "53 → 13 lines, 4.1x, 3 epochs\n");
  CHECK(scratch.run("castdedup -q $FIXTURES/session.cast").err.empty());
  CHECK_THAT(scratch.run("castdedup -v $FIXTURES/session.cast").err,
             Catch::Contains(" s: a page from \"Example Agent 1.0\""));
}

TEST_CASE("lines that end in CR alone are refused by name") {
  CHECK_THAT(Scratch().run("tr '\\n' '\\r' < $FIXTURES/session.cast | castdedup -").err, Catch::Contains("CR alone"));
}

TEST_CASE("a path in brackets is one path") {
  const Scratch scratch;
  CHECK(scratch
            .run("mkdir '[a,b]' && cp $FIXTURES/session.cast '[a,b]' && castdedup batch '[a,b]' -o out && castdedup "
                 "stats '[a,b]'")
            .status == 0);
  CHECK(scratch.run("castdedup stats").status == 2);
}

TEST_CASE("a failed input exits 1, and wrong usage 2") {
  const Scratch scratch;
  CHECK(scratch.run("castdedup absent.cast").status == 1);
  CHECK(scratch.run("castdedup").status == 2);
  CHECK(scratch.run("castdedup $FIXTURES/session.cast --size wide").status == 2);
}

}  // namespace castdedup::testing
