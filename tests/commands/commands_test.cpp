#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

struct ShellSessions : Scratch {
  ShellSessions() {
    write_file(*this / "in/marked.cast",
               R"({"version":3,"term":{"cols":20,"rows":5},"timestamp":1700000000,"command":"bash","tags":["ci"]}
[0,"o","\u001b]133;A\u0007$ \u001b]133;B\u0007"]
[2,"o","make\r\n\u001b]133;C\u0007"]
[1.5,"o","error\r\n\u001b]133;D;2\u0007\u001b]133;A\u0007$ \u001b]133;B\u0007"]
[60,"o","true\r\n\u001b]133;C\u0007\u001b]133;D;0\u0007"]
[1,"x","7"]
)");
    write_file(
        *this / "in/plain.cast",
        Recording(20, 5).print("$ ").wait(1s).type("a \\\n").print("> ").type("b\n").wait(1s).print("$ ").cast());
  }
};

}  // namespace

TEST_CASE("commands lists what was run, when, and how it ended") {
  const ShellSessions sessions;
  CHECK(sessions.run("castdedup commands in").out ==
        "File            Date                  Time           Duration  Exit  Command\n"
        "in/marked.cast  2023-11-14T22:13:22Z  00:00:02.000      1.5 s     2  make\n"
        "in/marked.cast  2023-11-14T22:14:23Z  00:01:03.500      0.0 s     0  true\n"
        "in/plain.cast   -                     00:00:01.900      1.0 s     -  a \\ ⏎ b\n");
  CHECK(sessions.run("castdedup commands - <in/plain.cast").out ==
        "File  Time           Duration  Exit  Command\n"
        "-     00:00:01.900      1.0 s     -  a \\ ⏎ b\n");
}

TEST_CASE("commands lists only failures if asked, and says when it cannot know") {
  const ShellSessions sessions;
  CHECK(sessions.run("castdedup commands in --failed --json").out ==
        R"({"file":"in/marked.cast","section":1,"time":2.0,"date":"2023-11-14T22:13:22Z","duration":1.5,"exitCode":2,)"
        R"("command":"make"})"
        "\n");
  const RunResult unknown = sessions.run("castdedup commands in/plain.cast --failed");
  CHECK(unknown.status == 0);
  CHECK(unknown.out.empty());
  CHECK_THAT(unknown.err, Catch::Contains("no exit codes were recorded"));
}

TEST_CASE("a document has the commands of its recording, and beside that it is not listed again") {
  const ShellSessions sessions;
  const RunResult result = sessions.run(R"(set -e
    castdedup batch in -o out --report out/report.json
    listed() { castdedup commands --json "$1" | jq -c 'del(.file)'; }
    diff <(listed in) <(listed out)
    cp out/*.json in
    diff <(listed in) <(listed out)
    listed in | wc -l)");
  CAPTURE(result.err);
  CHECK(result.out == "3\n");
}

TEST_CASE("commands reports a bad file, and lists the rest") {
  const ShellSessions sessions;
  write_file(sessions / "in/bad.cast", "");
  const RunResult result = sessions.run("castdedup commands in");
  CHECK(result.status == 1);
  CHECK_THAT(result.err, Catch::Contains("in/bad.cast:1: "));
  CHECK_THAT(result.out, Catch::Contains("make"));
}

TEST_CASE("a command in a stored document cannot drive the terminal") {
  const ShellSessions sessions;
  const RunResult result = sessions.run(
      R"(castdedup in/plain.cast -f json | jq '.sections[0].command = "a\u001b[2J\u009b"' | castdedup commands -)");
  CHECK_THAT(result.out, Catch::EndsWith("  a\ufffd[2J\ufffd\n"));
}

TEST_CASE("the header's command, timestamp and tags and the exit status reach the document, also through a cut") {
  const ShellSessions sessions;
  const auto source = [&](const std::string& recording) {
    return sessions
        .run(recording + " | castdedup - -f json | jq -c '.source | [.command, .timestamp, .tags, .exitStatus]'")
        .out;
  };
  CHECK(source("cat in/marked.cast") == "[\"bash\",1700000000,[\"ci\"],7]\n");
  CHECK(source("castdedup cut in/marked.cast --from 10 -o -") == "[\"bash\",1700000010,[\"ci\"],7]\n");
  CHECK(source("castdedup cut in/marked.cast --to 10 -o -") == "[\"bash\",1700000000,[\"ci\"],null]\n");
  CHECK(source("cat in/plain.cast") == "[null,null,null,null]\n");
}

}  // namespace castdedup::testing
