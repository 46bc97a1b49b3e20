// The files that the real `script` and `ttyrec` write, through every command.
#include <catch2/catch.hpp>

#include "support/files.hpp"

namespace castdedup::testing {
namespace {

/// Records `a.log` in a terminal that a first `script` provides.
void record_with(const Scratch& scratch, const std::string& recorder) {
  write_file(scratch / "job", "printf 'caf\\303'; sleep 0.1; printf '\\251 one\\n'; sleep 0.3; echo two; exit 3\n");
  write_file(scratch / "record", "stty cols 70 rows 15; " + recorder);
  scratch.run("sleep 1 | SHELL=/bin/sh script -qc 'sh record' /dev/null");
}

}  // namespace

TEST_CASE("every command reads what script and ttyrec record") {
  const auto [recorder, input] = GENERATE(table<std::string, std::string>({
      {"script -c 'sh job' -ta.tm a.log", "script --timing a.tm"},
      {"script -c 'sh job' -m advanced -T a.log.timing -O a.log", "script"},
      {"script -c 'sh job' -T a.tm -B a.log", "script --timing a.tm"},
      {"script -c 'sh job' -T a.tm -O a.log -I keys", "script --timing a.tm"},
      {"ttyrec -e 'sh job' a.log", "ttyrec"},
  }));
  CAPTURE(recorder);
  const Scratch scratch;
  record_with(scratch, recorder);
  const RunResult result = scratch.run("set -e; read='--strict --input " + input + R"('
    castdedup a.log $read -f txt
    castdedup - $read -f txt <a.log 2>/dev/null | tail -n 1
    castdedup a.log $read | jq '.lines[1].time > .lines[0].time'
    castdedup index a.log $read; castdedup frame a.log $read --at end -f txt | tail -n 1
    castdedup cut a.log $read -o a.cast; castdedup a.cast -f txt
    castdedup batch a.log $read -o out -f txt; tail -n 1 out/a.txt
    castdedup grep -c two a.log $read
    for command in verify stats commands scan; do castdedup $command a.log $read >/dev/null; done)");
  CAPTURE(result.err);
  CHECK(result.status == 0);
  CHECK(result.out == "café one\ntwo\ntwo\ntrue\ntwo\ncafé one\ntwo\ntwo\na.log:1\n");
  if (input == "ttyrec") return;
  CHECK(
      scratch.run("castdedup a.log --input " + input + " | jq -c '[.cols, .rows, .source.command, .source.exitStatus]'")
          .out == "[70,15,\"sh job\",3]\n");
}

TEST_CASE("a folder is searched for the names that the recorder's files have, and a new timing converts again") {
  const Scratch scratch;
  const RunResult result = scratch.run(R"(mkdir in; echo one >in/a.log; echo two | gzip >in/b.log.gz; echo no >in/c.txt
    castdedup grep --input raw -l o in
    echo '0.5 4' >in/a.log.timing; castdedup batch --input script in -o out; jq .source.duration out/a.json
    echo '1.5 4' >in/a.log.timing; castdedup batch --input script in -o out; jq .source.duration out/a.json
    castdedup batch --input raw in -o out; jq .source.duration out/a.json
    gzip in/a.*; castdedup --input script in/a.log.gz | jq .source.duration)");
  CHECK(result.out == "in/a.log\nin/b.log.gz\n0.5\n1.5\n0\n1.5\n");
}

TEST_CASE("an index serves only the format and the timing that it was made with") {
  const Scratch scratch;
  scratch.run("echo one >a; echo '0.5 4' >a.timing; castdedup index a --input script");
  const std::string frame = "castdedup frame a --at end -f txt --size 80x24 --input ";
  CHECK(scratch.run(frame + "script").err.empty());
  CHECK_THAT(scratch.run(frame + "raw").err, Catch::Contains("stale"));
  CHECK_THAT(scratch.run("echo '1.5 4' >a.timing;" + frame + "script").err, Catch::Contains("stale"));
}

TEST_CASE("another recorder's file is followed, and redacted") {
  const Scratch scratch;
  CHECK(scratch.run("printf 'one\\ntwo' | castdedup - --input raw --follow").out == "one\ntwo\n");
  CHECK(scratch.run("echo 'pin 4711' | castdedup - --input raw --redact --secret '[0-9]+' -f txt | grep -c 4711").out ==
        "0\n");
}

TEST_CASE("what cannot be done with another recorder's file is refused with the way out") {
  const auto [arguments, status, message] = GENERATE(table<std::string, int, std::string>({
      {"a.log", 1, "--input reads script, ttyrec and raw logs"},
      {"a.log --timing a.tm", 2, "needs --input script"},
      {"a.log --input script --timing <(cat a.tm)", 2, "not a pipe"},
      {"a.log --input script --timing none", 1, "none: cannot open"},
      {"a.log --input script --timing a.tm -o a.tm", 1, "a.tm"},
      {"cut a.log --input script --timing a.tm -o a.tm", 1, "same file"},
      {"frame a.log --at 0 --input script --timing a.tm -o a.tm", 1, "same file"},
      {"a.log --input raw -o b.ttyrec", 1, "this is a recording"},
      {"a.log --input raw -o typescript", 1, "this is a recording"},
      {"$FIXTURES/session.cast --input script", 1, "this is asciicast"},
      {"diff a.log a.log --input script --timing a.tm", 2, "FILE.timing"},
      {"stats a.log a.tm --input script --timing a.tm", 2, "FILE.timing"},
      {"mark a.log note --at 0 --input raw", 1, "castdedup cut converts"},
  }));
  const RunResult result = Scratch().run(
      "echo one >a.log; echo '0.5 4' >a.tm; echo x >b.ttyrec; echo 'Script started on Monday' >typescript; castdedup " +
      arguments);
  CHECK(result.status == status);
  CHECK_THAT(result.err, Catch::Contains(message));
}

}  // namespace castdedup::testing
