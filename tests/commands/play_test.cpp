#include <catch2/catch.hpp>

#include <csignal>

#include "support/recording.hpp"
#include "support/timelines.hpp"
#include "support/tmux.hpp"

namespace castdedup::testing {
namespace {

using Catch::Contains;

struct Playing {
  explicit Playing(const std::string& options = "--paused", const std::string& more_output = "") {
    Recording story(30, 5);
    story.wait(1s)
        .print("one\n" + more_output)
        .wait(1s)
        .print("two\n")
        .wait(1s)
        .marker("Build")
        .wait(1s)
        .print("three\n");
    write_file(scratch / "a.cast", story.cast(3));
    tmux.launch("play a.cast " + options).wait_for("? help");
  }

  Scratch scratch;
  Tmux tmux{scratch};
};

}  // namespace

TEST_CASE("play --follow starts at the end, and keeps up with a growing file") {
  const Playing playing("--follow");
  playing.tmux.wait_for("three");
  REQUIRE(playing.scratch.run(R"(printf '[60, "o", "four\\r\\n"]\n[1, "o", "fi' >>a.cast)").status == 0);
  playing.tmux.wait_for("four");
  REQUIRE(playing.scratch.run(R"(printf 've"]\n' >>a.cast)").status == 0);
  CHECK_THAT(playing.tmux.wait_for("five"), Contains("1:05.0 / 1:05.0"));

  playing.tmux.press("Space Home").wait_until_gone("five");
  REQUIRE(playing.scratch.run(R"(echo '[1, "o", " six"]' >>a.cast)").status == 0);
  CHECK_THAT(playing.tmux.wait_for("0:00.0 / 1:06.0"), !Contains("six"));
  playing.tmux.press("End").wait_for("six");
  REQUIRE(playing.scratch.run(R"(echo garbage >>a.cast; echo '[1, "o", " seven"]' >>a.cast)").status == 0);
  CHECK_THAT(playing.tmux.wait_for("seven"), !Contains("a.cast"));
  CHECK(playing.tmux.press("q").status() == 0);
}

TEST_CASE("play runs to the end, and quits with the terminal as it was") {
  const Playing playing("--speed 4");
  const Tmux& tmux = playing.tmux;
  CHECK_THAT(tmux.wait_for("■ 0:04.0"), Contains("one\ntwo\nthree\n"));
  CHECK(tmux.press(GENERATE("q", "Escape", "C-c")).status() == 0);
  CHECK(tmux.given_back());
  CHECK_THAT(tmux.screen(), Catch::StartsWith("ready\nended 0\n"));
}

TEST_CASE("play moves forwards and back by key and by click") {
  const Playing playing;
  const Tmux& tmux = playing.tmux;
  CHECK_THAT(tmux.press("Right Right").wait_for("‖ 0:02.0"), Contains("one\ntwo\n"));
  CHECK_THAT(tmux.press("Left").wait_for("‖ 0:01.0"), !Contains("two"));
  CHECK_THAT(tmux.press("End").wait_for("■ 0:04.0"), Contains("three"));
  CHECK_THAT(tmux.press("S-Left").wait_for("‖ 0:03.0"), !Contains("three"));
  CHECK_THAT(tmux.press("Home").wait_for("‖ 0:00.0"), !Contains("one"));
  CHECK_THAT(tmux.press("S-Right n").wait_for("‖ 0:03.0"), Contains("Build"));
  CHECK_THAT(tmux.enter("/two").wait_for("‖ 0:02.0"), Contains("1/1  two"));
  CHECK_THAT(tmux.type("\x1b[<0;73;12M").wait_for("■ 0:04.0"), Contains("three"));
  tmux.press("?").wait_for("pause or play");
  tmux.press("x ] Space").wait_for("2x");
  tmux.resize({50, 8}).wait_for("● ? help");
}

TEST_CASE("play writes an annotation into the recording") {
  const Playing playing("--paused --at 1.5");
  const Tmux& tmux = playing.tmux;
  CHECK_THAT(tmux.press("m Tab").enter("looks wrong").wait_for("✗"), Contains("one\n") && Contains("‖ 0:01.5"));
  CHECK(events_of(read_file(playing.scratch / "a.cast")).at(1) == "1.5 m bug: looks wrong");
  CHECK_THAT(tmux.press("End").wait_for("■ 0:04.0"), Contains("one\ntwo\nthree\n"));
}

TEST_CASE("play reads a recording from standard input, and keys from the terminal") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(30, 5).print("piped").cast());
  const Tmux tmux(scratch);
  tmux.launch("play - <a.cast").wait_for("piped");
  CHECK(tmux.press("q").status() == 0);
  CHECK(tmux.given_back());
}

TEST_CASE("no recorded sequence reaches the terminal from the player") {
  const Playing playing("--paused", "\x1b]2;evil\a\x1b]52;c;ZXZpbA==\a\x1b]8;;http://evil\a\x1b[6n\x1bPevil\x1b\\\a");
  const Tmux& tmux = playing.tmux;
  tmux.command("pipe-pane 'cat >>" + (playing.scratch / "sent").string() + "'");
  tmux.press("End").wait_until("grep -q three sent");
  CHECK_THAT(read_file(playing.scratch / "sent"),
             !Contains("evil") && !Contains("\x1b]52") && !Contains("\x1b[6n") && !Contains("\a"));
}

TEST_CASE("play gives the terminal back on every signal") {
  const int signal = GENERATE(SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGUSR1, SIGALRM, SIGABRT, SIGSEGV);
  CAPTURE(signal);
  const Playing playing;
  playing.tmux.signal(std::to_string(signal));
  CHECK(playing.tmux.status() == 128 + signal);
  CHECK(playing.tmux.given_back());
}

TEST_CASE("play gives the terminal back while it is stopped, and goes on afterwards") {
  const Playing playing("--paused --at 1");
  const Tmux& tmux = playing.tmux;
  tmux.press("C-z").wait_for("suspended");
  CHECK(tmux.given_back());
  CHECK_THAT(tmux.press("Enter").wait_for("? help"), Contains("one"));
  CHECK(tmux.press("q").status() == 0);
  CHECK(tmux.given_back());
}

}  // namespace castdedup::testing
