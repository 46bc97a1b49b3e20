// `grep`, excerpts, stored documents as input, and `diff --mask`.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

/// Runs a script beside `in/a.cast`, which has three sections and a superseded line, and `in/b/c.cast`.
RunResult beside_builds(const std::string& script) {
  const Scratch scratch;
  write_file(scratch / "in/a.cast", Recording(40, 10)
                                        .print("start\n")
                                        .wait(1s)
                                        .marker("Build")
                                        .print("compiling")
                                        .wait(2s)
                                        .print("\r\x1b[Kone error\nok\n")
                                        .wait(1000400us)
                                        .print("Errors: 1 [x]\n")
                                        .marker("bug: Test")
                                        .print("passed\n")
                                        .wait(6s)
                                        .print("no error\n")
                                        .cast());
  write_file(scratch / "in/b/c.cast", Recording(40, 10).print("a terror\n").cast());
  return scratch.run(script);
}

std::string out_of(const std::string& arguments) {
  return beside_builds("castdedup " + arguments).out;
}

}  // namespace

TEST_CASE("grep prints file, time, section and line, in the order of the files") {
  const std::string found = R"(in/a.cast:00:00:03.000:[2 Build]:2:one error
in/a.cast:00:00:10.001:[3 bug: Test]:6:no error
in/b/c.cast:00:00:00.000:[1 a terror]:1:a terror
)";
  CHECK(out_of("grep error in") == found);
  CHECK(out_of("grep -rn -j 1 error in/b in/a.cast") == found);
  CHECK(out_of("grep --json one in") ==
        R"({"file":"in/a.cast","time":3.0,"section":2,"label":"Build","line":2,"text":"one error"})"
        "\n");
  CHECK_THAT(out_of("grep --color always 'r+o' in/b"), Catch::EndsWith("a te\x1b[1;31mrro\x1b[0mr\n"));
}

TEST_CASE("the time that grep prints shows its line, and selects it") {
  CHECK(beside_builds(R"(time=$(castdedup grep Errors in | cut -d: -f2-4)
    castdedup frame in/a.cast --at "$time" -f txt | grep -c Errors
    castdedup in/a.cast --from "$time" --to 00:00:04.001 -f txt)")
            .out == "1\nErrors: 1 [x]\npassed\n");
}

TEST_CASE("grep's flags do as grep's do") {
  const std::string flags =
      GENERATE("-i error", "-F '[x]'", "-F -e '[x]' -e ok", "-w error", "-x ok", "-v r", "-o 'r+'", "-ow '[a-z]+'",
               "-C1 -e start -e no", "-A1 -m1 error", "-B2 passed", "''", "-o 'x*'", "$'ok\\nstart'", "-- -x");
  CAPTURE(flags);
  CHECK(
      beside_builds("castdedup grep " + flags + R"( in/a.cast | sed 's/^[^]]*\].//')").out ==
      beside_builds("castdedup in/a.cast -f txt | grep -n " + std::string(flags.starts_with("-F") ? "" : "-E ") + flags)
          .out);
}

TEST_CASE("grep lists files, counts lines, and finds superseded text if asked") {
  CHECK(out_of("grep --color -l one in") == "in/a.cast\n");
  CHECK(out_of("grep -l one in") == "in/a.cast\n");
  CHECK(out_of("grep -L one in") == "in/b/c.cast\n");
  CHECK(out_of("grep -c -C1 one in") == "in/a.cast:1\nin/b/c.cast:0\n");
  CHECK(out_of("grep compiling in").empty());
  CHECK(out_of("grep --superseded compiling in") == "in/a.cast:00:00:01.000:[2 Build]:superseded:compiling\n");
}

TEST_CASE("grep exits 0 for a match, 1 for none and 2 for trouble, and goes on past a bad file") {
  const auto [arguments, status] = GENERATE(table<std::string, int>({{"ok in", 0},
                                                                     {"zebra in", 1},
                                                                     {"'(' in", 2},
                                                                     {"'a)(b' in", 2},
                                                                     {"ok", 2},
                                                                     {"-h ok in", 2},
                                                                     {"ok in none", 2},
                                                                     {"-q ok in none", 0}}));
  CAPTURE(arguments);
  CHECK(beside_builds("castdedup grep " + arguments).status == status);
  CHECK(beside_builds("echo junk >in/0.cast; castdedup grep -l terror in in/00").out == "in/b/c.cast\n");
}

TEST_CASE("an excerpt has the lines of its stretch, from a recording or its document") {
  const auto [selection, text] = GENERATE(table<std::string, std::string>({
      {"--from 3 --to 3.5", "one error\nok\n"},
      {"--from 50%", "no error\n"},
      {"--to 0", "start\n"},
      {"--section 2", "one error\nok\nErrors: 1 [x]\n"},
      {"--section 2 --from 4", "Errors: 1 [x]\n"},
      {"--from marker:Build --to marker:Test --superseded", "[superseded] compiling\none error\nok\nErrors: 1 [x]\n"},
      {"--section 1 --superseded", "start\n"},
      {"--from 2 --to 3 --superseded", "one error\nok\n"},
      {"--from 1h", ""},
  }));
  CAPTURE(selection);
  CHECK(out_of("in/a.cast -f txt " + selection) == text);
  CHECK(out_of("in/a.cast | castdedup - -f txt " + selection) == text);
  CHECK(out_of("in/a.cast -f txt --from event:3 --to event:3") == "one error\nok\n");
}

TEST_CASE("an excerpt keeps the numbers and times of the whole, in every format and when it is stored") {
  const RunResult result = beside_builds(R"(castdedup in/a.cast --from 4 -o part.json
    /usr/bin/python3 -m jsonschema -i part.json "$FIXTURES"/../docs/document.schema.json
    jq -c '[.excerpt.wholeLines, [.lines[].number], [.sections[] | [.number, .startLine, .endLine]]]' part.json
    castdedup part.json --section 3 -f html | grep -oP ' id="\K[LS]\d+|This is an excerpt[^.]*' | xargs
    castdedup part.json --section 2 -f md --timestamps
    castdedup grep passed part.json)");
  CHECK(result.out == R"([6,[4,5,6],[[2,0,1],[3,1,3]]]
This is an excerpt: 2 of 6 lines S3 L5 L6
# a.cast

## Build

```text
[00:00:04.000] Errors: 1 [x]
```
part.json:00:00:04.001:[3 bug: Test]:5:passed
)");
  CHECK(result.err == "3 of 6 lines\n2 of 6 lines\n1 of 6 lines\n");
}

TEST_CASE("an excerpt has a last screen only with its whole visit, and no label from a line that it leaves out") {
  const Scratch scratch;
  write_file(scratch / "a.cast",
             Recording(20, 5).print("\x1b[?1049hfirst\n").wait(2s).print("later").wait(2s).print("\x1b[?1049l").cast());
  CHECK(scratch
            .run("castdedup a.cast --to 1 | grep -c later; castdedup a.cast --from 1 | grep -c first; castdedup a.cast "
                 "--section 1 | grep -c snapshot")
            .out == "0\n0\n1\n");
}

TEST_CASE("a stored document gives what its recording gives") {
  const std::string options =
      GENERATE("-f json", "-f ansi --superseded", "-f md --unwrap", "-f html", "-f html --no-superseded");
  CHECK(Scratch()
            .run(R"(cast=$FIXTURES/talks/claude-2.1.358.cast.zst; castdedup $cast -o a.json.zst
                    cmp <(castdedup $cast )" +
                 options + ") <(castdedup a.json.zst " + options + ")")
            .status == 0);
  CHECK(Scratch().run(R"(printf '\xef\xbb\xbf' | cat - $FIXTURES/compat/document-v1.json | castdedup - -f txt)").out ==
        "$ make\nok 漢 log\n\na page\n");
}

TEST_CASE("batch renders a folder of documents, but never its own") {
  CHECK(beside_builds(R"(castdedup batch in -o docs; castdedup batch docs -o site -f txt; cat site/b/c.txt
    castdedup batch docs -o docs/again; castdedup batch docs -o docs/again; find docs -name 'c.*' | sort
    cp docs/a.json in/lone.json; castdedup batch in -o out; ls out)")
            .out == "a terror\ndocs/again/b/c.json\ndocs/b/c.json\na.json\nb\n");
}

TEST_CASE("what a document or an excerpt cannot give is refused, and leaves no output") {
  const auto [arguments, message] = GENERATE(table<std::string, std::string>({
      {"a.json --redact", "--redact needs its recording"},
      {"a.json --no-dedup", "--no-dedup needs its recording"},
      {"a.json --size 9x9", "--size needs its recording"},
      {"a.json --from event:1", "event:N needs its recording"},
      {"<(jq 'del(.lines[0])' a.json)", "its sections do not cover its lines"},
      {"a.json --section 4", "there is no section 4: the document has 3"},
      {"a.json --from marker:None", "there is no marker \"None\""},
      {"a.json --from marker:Test --to 2", "--to comes before --from"},
      {"in/a.cast --to event:99", "there is no event 99"},
      {"batch a.json --redact", "--redact needs its recording"},
  }));
  const RunResult result = beside_builds("castdedup in/a.cast -o a.json; castdedup " + arguments +
                                         " -o out; echo $?; find . -name out -type f");
  CHECK(result.out == "1\n");
  CHECK_THAT(result.err, Catch::Contains(message));
}

TEST_CASE("diff takes what its masks match as equal, in any order, and prints the lines as they were") {
  const Scratch scratch;
  write_file(scratch / "a", "in /tmp/a1b at 9:05\nok in 12 ms\nok\n");
  write_file(scratch / "b", "in /tmp/x22 at 10:17\nFAIL in 7 ms\nok\n");
  const std::string diff = "castdedup diff --input raw a b -U0 --mask '[0-9]+' --mask '/tmp/\\w+'";
  CHECK(scratch.run(diff + " | tail -n +4").out == "-ok in 12 ms\n+FAIL in 7 ms\n");
  CHECK(scratch.run(diff + " --mask '^(ok|FAIL)'").status == 0);
  CHECK(scratch.run(diff + " --mask 'x*'").status == 1);
  CHECK_THAT(scratch.run(diff + " --mask '('").err, Catch::Contains("--mask: missing )"));
}

TEST_CASE("grep gives superseded text the section that an excerpt has it in") {
  const Scratch scratch;
  CHECK(scratch
            .run(R"(
    castdedup grep --superseded --json 'for help' $FIXTURES/session.cast | jq -r .section | while read -r section; do
      castdedup $FIXTURES/session.cast -f txt --superseded --section "$section" | grep -c 'for help'
    done | sort -u)")
            .out == "1\n");
}

TEST_CASE("an excerpt up to an event counts no frames from after it") {
  const Scratch scratch;
  const std::string frames = "castdedup $FIXTURES/cases/animation-keeps-last-frame.cast {} | grep -c '\"frames\"'";
  CHECK(scratch.run(fmt::format(fmt::runtime(frames), "")).out == "1\n");
  CHECK(scratch.run(fmt::format(fmt::runtime(frames), "--to event:0")).out == "0\n");
}

}  // namespace castdedup::testing
