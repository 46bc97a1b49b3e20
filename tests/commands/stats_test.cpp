#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/recording.hpp"

using namespace castdedup;
using namespace castdedup::testing;
using Catch::Contains;

TEST_CASE("a recording, its document and its report have the same stats") {
  const Scratch scratch;
  const RunResult result = scratch.run(R"(set -e
    cp "$FIXTURES"/truth/agent-resize.cast.zst a.cast.zst
    castdedup batch a.cast.zst -o . --report report.json
    figures() { castdedup stats --json "$1" | jq -c '.total | del(.converted, .measured)'; }
    for path in a.cast.zst a.json report.json; do figures $path; done | uniq | wc -l
    # A document holds its recording's name, so its size differs when that comes from a pipe.
    for path in a.cast.zst a.json report.json; do figures $path; cat $path | figures -; figures <(cat $path); done |
      jq -c 'del(.bytesOut)' | uniq -c | awk '{ print $1 }'
    figures a.json | jq --slurpfile document a.json --argjson in $(stat -c %s a.cast.zst) --argjson out $(stat -c %s a.json) '
      contains($document[0].stats | del(.supersededLines)) and .bytesIn == $in and .bytesOut == $out and .duration == $document[0].source.duration')");
  CAPTURE(result.err);
  CHECK(result.out == "1\n9\ntrue\n");
}

TEST_CASE("stats reports a bad file, and totals the rest") {
  const Scratch scratch;
  write_file(scratch / "in/a.cast", Recording(20, 3).print("one\ntwo\n").cast());
  write_file(scratch / "in/b.cast", Recording(20, 3).wait(90s).print("three\n").cast(1));
  write_file(scratch / "in/bad.cast", "");
  const RunResult result = scratch.run("castdedup stats in --report r.json");
  CHECK(result.status == 1);
  CHECK_THAT(result.err, Contains("in/bad.cast:1: "));
  CHECK_THAT(result.out, Contains("\n  3      3       0   1.0x") && Contains("1:30") &&
                             Contains("total of 2 files; 1 more failed"));

  const RunResult again = scratch.run("castdedup stats r.json");
  CHECK(again.status == 0);
  CHECK(again.out == result.out);
}

TEST_CASE("stats warns of reports that overlap, and reads back only JSON") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(20, 3).print("one\n").cast());
  REQUIRE(scratch.run("for r in 1.json 2.json r.csv r.md; do castdedup batch a.cast -o out --report $r; done").status ==
          0);
  CHECK_THAT(scratch.run("castdedup stats 1.json 2.json").err, Contains("1 repeated file"));
  CHECK_THAT(scratch.run("castdedup stats r.csv r.md").err,
             Contains("r.csv: only a JSON report") && Contains("r.md: only a JSON report"));
}
