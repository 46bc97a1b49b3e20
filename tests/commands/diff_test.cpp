#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

struct TwoRuns : Scratch {
  TwoRuns() {
    write_file(*this / "a.cast", Recording(20, 4).print("1\n2\n3\n").wait(1s).print("ok\n5\n6\n7\n8\n").cast());
    write_file(*this / "b.cast",
               Recording(20, 4).print("1\n2\n3\n").wait(2s).print("FAIL\n5\n6\n7\n8\n").wait(1s).print("9\n").cast());
  }
};

}  // namespace

TEST_CASE("timing, chunking, wrapping and overwritten text make no difference") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(20, 4).print("building all\ndone\n").cast(2));
  write_file(scratch / "b.cast",
             zstd(Recording(8, 3).type("building all").print("\n10%").wait(9s).print("\rdone\n").cast(3)));
  const RunResult result = scratch.run("castdedup diff a.cast - <b.cast");
  CHECK(result.status == 0);
  CHECK(result.out.empty());
}

TEST_CASE("a difference is a unified diff with the time of each change, and status 1") {
  const TwoRuns runs;
  const RunResult result = runs.run("castdedup diff a.cast b.cast -U 1");
  CHECK(result.status == 1);
  CHECK(result.out ==
        "--- a.cast\n+++ b.cast\n"
        "@@ -3,3 +3,3 @@ 00:00:01.000 → 00:00:02.000\n 3\n-ok\n+FAIL\n 5\n"
        "@@ -8 +8,2 @@ 00:00:01.000 → 00:00:03.000\n 8\n+9\n");
  CHECK_THAT(runs.run("castdedup diff a.cast b.cast --timestamps").out,
             Catch::Contains("@@ 00:00:01.000 → 00:00:02.000, 00:00:01.000 → 00:00:03.000\n") &&
                 Catch::Contains("\n+[00:00:02.000] FAIL\n"));
}

TEST_CASE("hunks are those of diff(1), at any context") {
  const TwoRuns runs;
  const std::string context = "-U " + std::to_string(GENERATE(0, 1, 2, 3, 9));
  const std::string expected =
      runs.run("diff " + context + " <(castdedup a.cast -f txt) <(castdedup b.cast -f txt) | tail -n +3").out;
  REQUIRE_FALSE(expected.empty());
  CHECK(runs.run("castdedup diff a.cast b.cast " + context + " | tail -n +3 | sed 's/ @@ .*/ @@/'").out == expected);
}

TEST_CASE("a diff is coloured on a terminal, unless NO_COLOR is set") {
  const TwoRuns runs;
  const std::string on_terminal = " script -qec 'castdedup diff a.cast b.cast' /dev/null";
  CHECK_THAT(runs.run("NO_COLOR=" + on_terminal).out, Catch::Contains("\x1b[31m-ok\x1b[0m"));
  CHECK_THAT(runs.run("NO_COLOR=1" + on_terminal).out, Catch::Contains("\n-ok\r\n"));
  CHECK_THAT(runs.run("castdedup diff a.cast b.cast --color always").out, Catch::Contains("\x1b[32m+FAIL"));
}

TEST_CASE("a different exit status is a difference, if both runs have one") {
  const Scratch scratch;
  write_file(scratch / "0.cast", Recording(20, 4).print("done\n").event("x", "0").cast(3));
  write_file(scratch / "2.cast", Recording(20, 4).print("done\n").event("x", "2").cast(3));
  write_file(scratch / "unknown.cast", Recording(20, 4).print("done\n").cast(2));
  const RunResult result = scratch.run("castdedup diff 0.cast 2.cast");
  CHECK(result.status == 1);
  CHECK(result.out == "--- 0.cast\n+++ 2.cast\nexit status 0 → 2\n");
  CHECK(scratch.run("castdedup diff 2.cast 2.cast && castdedup diff unknown.cast 2.cast").status == 0);
}

TEST_CASE("any trouble in a diff gives status 2") {
  const TwoRuns runs;
  CHECK(runs.run("castdedup diff a.cast missing.cast").status == 2);
  CHECK(runs.run("castdedup diff - -").status == 2);
  CHECK(runs.run("castdedup diff a.cast b.cast >/dev/full").status == 2);
}

}  // namespace castdedup::testing
