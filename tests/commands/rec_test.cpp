#include <catch2/catch.hpp>

#include <csignal>

#include "interactive/keyboard_modes.hpp"
#include "support/recording.hpp"
#include "support/timelines.hpp"
#include "support/tmux.hpp"

namespace castdedup::testing {
namespace {

using Catch::Contains;
using Catch::EndsWith;

std::string text_in(const Scratch& scratch, const std::string& name) {
  const RunResult result = scratch.run("castdedup --strict -f txt " + name);
  REQUIRE(result.status == 0);
  return result.out;
}

/// A shell being recorded in a real terminal.
struct Live {
  explicit Live(const std::string& options = "") { tmux.launch("rec a.cast " + options).wait_for("shell>"); }

  const Tmux& menu() const {
    tmux.press("C-]").wait_for("r rewind");
    return tmux;
  }
  std::string finish() const {
    CHECK(tmux.enter("exit").status() == 0);
    CHECK(tmux.given_back());
    return read_file(scratch / "a.cast");
  }

  Scratch scratch;
  Tmux tmux{scratch};
};

}  // namespace

TEST_CASE("rec gives a command a terminal where there is none, and passes its status on") {
  const Scratch scratch;
  const RunResult result =
      scratch.run("SECRET=hush castdedup rec a.cast --size 50x7 -- sh -c 'stty size </dev/tty; exit 3'");
  CHECK(result.status == 3);
  CHECK(result.out == "7 50\r\n");
  const std::string cast = read_file(scratch / "a.cast");
  CHECK(read_cast(cast).header().version == 3);
  CHECK_THAT(events_of(cast).back(), EndsWith(" x 3"));
  CHECK_THAT(cast, !Contains("hush"));
  CHECK(text_in(scratch, "a.cast") == "7 50\n");
  CHECK(scratch.run("castdedup rec b.cast -- sh -c 'kill -TERM $$'").status == 128 + SIGTERM);
}

TEST_CASE("the command gets its words as they were given, and the header has them as a shell would read them") {
  const Scratch scratch;
  const std::string command = R"(printf '<%s>' diff '[a,b]' '' -- -q 'it'\''s')";
  CHECK(scratch.run("castdedup rec a.cast -- " + command).out == "<diff><[a,b]><><--><-q><it's>");
  CHECK(scratch.run("head -1 a.cast | jq -j .command").out == command);
}

TEST_CASE("asciinema plays what rec writes as v2") {
  const RunResult result = Scratch().run(R"(castdedup rec a.cast --v2 -- printf 'h\303\251llo\n' >/dev/null
    HOME=$PWD LC_ALL=C.UTF-8 script -qec 'asciinema play a.cast' /dev/null)");
  CHECK(result.status == 0);
  CHECK_THAT(result.out, Contains("héllo"));
}

TEST_CASE("rec writes to standard output, or compressed") {
  const Scratch scratch;
  CHECK(scratch.run("castdedup rec - -- echo hi | castdedup - -f txt").out == "hi\n");
  CHECK(scratch.run("castdedup rec a.cast.zst -- echo hi >/dev/null; zstd -t a.cast.zst").status == 0);
  CHECK(text_in(scratch, "a.cast.zst") == "hi\n");
}

TEST_CASE("a character that is cut between reads of the pty arrives whole") {
  const Scratch scratch;
  // The rest is printed only once the first half is known to have been read.
  scratch.run(
      R"(castdedup rec a.cast -- sh -c 'printf "<\342\202"; until grep -qs "\"<\"]" a.cast; do sleep 0.02; done; printf "\254>"')");
  const auto events = events_of(read_file(scratch / "a.cast"));
  REQUIRE(events.size() == 3);
  CHECK_THAT(events[0], EndsWith(" o <"));
  CHECK_THAT(events[1], EndsWith(" o €>"));
}

TEST_CASE("piped input reaches the command and ends, and is recorded only if asked") {
  const Scratch scratch;
  scratch.run(
      "printf 'a\\nb' | castdedup rec a.cast -- wc -c; seq 30000 | castdedup rec many.cast -- sh -c 'wc -l >count'");
  CHECK_THAT(text_in(scratch, "a.cast"), EndsWith("3\n"));
  CHECK_THAT(read_file(scratch / "a.cast"), !Contains("\"i\""));
  CHECK(read_file(scratch / "count") == "30000\n");
  CHECK(scratch.run("echo 'true' | HOME=$PWD SHELL=/bin/bash castdedup rec b.cast --keys").status == 0);
  CHECK_THAT(read_file(scratch / "b.cast"), Contains(R"("i", "true\n")"));
}

TEST_CASE("rec leaves an earlier file whole unless it is forced and can start") {
  const Scratch scratch;
  write_file(scratch / "a.cast", "earlier");
  const RunResult refused = scratch.run("castdedup rec a.cast -- touch ran");
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, Contains("a.cast: the file exists; --force replaces it"));
  CHECK(scratch.run("castdedup rec a.cast --force -- ./no-such-command").status == 127);
  CHECK_THAT(scratch.run("castdedup rec nowhere/a.cast -- touch ran").err, Contains("cannot write"));
  CHECK(scratch.run("ls -A; cat a.cast").out == "a.cast\nearlier");
  scratch.run("castdedup rec a.cast --force -- echo new");
  CHECK(text_in(scratch, "a.cast") == "new\n");
}

TEST_CASE("a full disk ends the recording but not the command") {
  const Scratch scratch;
  const RunResult result =
      scratch.run("set -o pipefail; (ulimit -f 8; castdedup rec a.cast -- sh -c 'seq 20000; echo finished') | tail -1");
  CHECK(result.status == 1);
  CHECK(result.out == "finished\r\n");
  CHECK_THAT(result.err, Contains("a.cast: cannot write: File too large"));
  CHECK(scratch.run("castdedup a.cast").status == 0);
}

TEST_CASE("a recorder that is killed leaves a readable file") {
  const Live live;
  live.tmux.enter("echo so far $((6 * 7))").wait_until("grep -q 'so far 42' a.cast");
  live.tmux.signal("KILL");
  CHECK(live.tmux.status() == 128 + SIGKILL);
  CHECK_THAT(text_in(live.scratch, "a.cast"), Contains("\nso far 42\n"));
}

TEST_CASE("rec gives the terminal back on every signal, and saves what it kept") {
  const int signal = GENERATE(SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGUSR1);
  const bool in_menu = GENERATE(false, true);
  CAPTURE(signal, in_menu);
  const Live live("--keep 5m");
  live.tmux.enter(R"(printf '\033[?1049;1000;1h\033[?25l%s\n' $((6 * 7)))").wait_for("42\n");
  if (in_menu) live.menu();
  live.tmux.signal(std::to_string(signal));
  CHECK(live.tmux.status() == 128 + signal);
  CHECK(live.tmux.given_back());
  CHECK_THAT(live.scratch.run("castdedup frame a.cast --at end -f txt").out, Contains("42\n"));
}

TEST_CASE("rec follows the window's size, and records the change") {
  const Live live;
  live.tmux.resize({60, 9}).wait_until(R"(grep -q '"r", "60x9"' a.cast)");
  live.tmux.enter("stty size").wait_for("9 60");
  CHECK(read_cast(live.finish()).header().size == Size{80, 12});
}

TEST_CASE("output during a rewind is not lost, to the file or to the screen") {
  const Live live;
  const Tmux& tmux = live.tmux;
  tmux.enter("echo past $((6 * 7)); until [ -e go ]; do sleep 0.02; done; seq 1001 1100").wait_for("past 42");
  live.menu().press("r").wait_for("? help");
  tmux.press("Home").wait_until_gone("past 42");
  write_file(live.scratch / "go", "");
  tmux.wait_until("grep -q 1099 a.cast");
  CHECK_THAT(tmux.press("End").wait_for("past 42"), !Contains("\n1100\n"));

  tmux.press("q").wait_for("\n1100\nshell>");
  const std::string numbers = "past 42\n" + live.scratch.run("seq 1001 1100").out;
  CHECK_THAT(tmux.scrollback(), Contains(numbers));
  CHECK_THAT(live.finish(), !Contains("help"));
  CHECK_THAT(text_in(live.scratch, "a.cast"), Contains(numbers));
}

TEST_CASE("after more output than can wait, a return from the menu shows the screen as it stands") {
  const Live live;
  live.tmux.enter("until [ -e go ]; do sleep 0.02; done; seq 800000").wait_for("seq 800000");
  live.menu();
  write_file(live.scratch / "go", "");
  live.tmux.wait_for("799999\n800000\nshell>");
  live.tmux.press("Escape").wait_until_gone("r rewind");
  live.tmux.wait_for("799999\n800000\nshell>");
  CHECK(live.tmux.command("display -p '#{alternate_on}'") == "0\n");
}

TEST_CASE("a fullscreen program has its screen and modes back after the menu") {
  const Live live;
  const Tmux& tmux = live.tmux;
  tmux.enter(R"(printf '\033[?1049;1h\033[3;5Hfull %s\n' screen)").wait_for("full screen\nshell>");
  const auto state = [&] {
    return tmux.screen() +
           tmux.command("display -p '#{alternate_on} #{keypad_cursor_flag} #{mouse_any_flag} #{cursor_x},#{cursor_y}'");
  };
  const std::string before = state();
  live.menu().press("x").wait_until_gone("r rewind");
  tmux.wait_for("full screen\nshell>");
  CHECK(state() == before);
  live.finish();
}

TEST_CASE("the menu adds a marker, pauses and resumes, and passes its own key on") {
  const Live live;
  const Tmux& tmux = live.tmux;
  live.menu().press("m").enter("look here").wait_until(R"(grep -q '"m", "look here"' a.cast)");
  live.menu().press("p").enter(R"(echo secret; printf '\033[H\033[2J%s\n' $((6 * 7)))").wait_for("42\nshell>");
  CHECK_THAT(live.menu().screen(), Contains("Paused"));
  tmux.press("p").enter("od -An -tx1").press("C-] C-] Enter C-d").wait_for("1d 0a");
  CHECK_THAT(live.finish(), !Contains("secret"));
  CHECK_THAT(text_in(live.scratch, "a.cast"), Contains("42\nshell> od"));
}

TEST_CASE("with --keep, nothing is written until a key or the exit saves it") {
  const Live live("--keep 5m");
  live.tmux.enter("echo first $((6 * 7))").wait_for("first 42");
  CHECK(text_in(live.scratch, "a.cast").empty());
  live.menu().press("s").enter("echo second $((6 * 7))").wait_for("second 42");
  CHECK(text_in(live.scratch, "a.cast") == text_in(live.scratch, "a-1.cast"));
  CHECK_THAT(live.finish(), Contains("second 42"));
  CHECK_THAT(text_in(live.scratch, "a-1.cast"), Contains("first 42") && !Contains("second"));
}

TEST_CASE("the ring stays within its budget under 100 MB of output") {
  const Scratch scratch;
  write_file(scratch / "flood", R"sh(peak() { awk '/VmHWM/ { print $2 }' /proc/$PPID/status; }
    peak >before
    yes "$(seq -s ' ' 1000)" | head -c 100000000
    printf '\nthe end\n'
    peak >after)sh");
  // ASan would otherwise hold on to all that is freed.
  const std::string environment = "ASAN_OPTIONS=quarantine_size_mb=0 ";
  REQUIRE(scratch.run(environment + "castdedup rec a.cast --keep 1h --memory 4 -- sh flood >/dev/null").status == 0);
  const int grown_kib = std::stoi(read_file(scratch / "after")) - std::stoi(read_file(scratch / "before"));
#ifdef __SANITIZE_ADDRESS__
  CHECK(grown_kib < 50 << 10);
#else
  CHECK(grown_kib < 7 << 10);
#endif
  CHECK(file_size(scratch / "a.cast") < 5 << 20);
  CHECK_THAT(text_in(scratch, "a.cast"), EndsWith("\nthe end\n"));
}

TEST_CASE("taking over gives a shell on the screen of that moment, and a file that holds the past") {
  const Scratch scratch;
  Recording story(30, 5);
  story.print(GENERATE("", "\x1b[?1049;1000h")).print("\x1b]2;evil\apast\n$ touch ran").event("i", "touch ran\r");
  story.print("\x1b]52;c;").wait(9s).print("\afuture");
  write_file(scratch / "a.cast", story.cast());
  const Tmux tmux(scratch);
  tmux.launch("play a.cast --paused --at 5").wait_for("? help");
  CHECK_THAT(tmux.press("t").wait_for("Record into: a-1.cast"), Contains("The screen comes back, not the old process"));
  tmux.press("C-u").enter("a.cast").wait_for("a.cast: choose a file that is new");
  CHECK_THAT(tmux.press("t Enter").wait_for("shell>"), Catch::StartsWith("past\n$ touch ran\nshell>"));
  CHECK_THAT(tmux.command("display -p '#{alternate_on}#{mouse_any_flag} #{pane_title}'"),
             Catch::StartsWith("00") && !Contains("evil"));
  tmux.enter("echo $((6 * 7))").wait_for("42\nshell>");
  CHECK(tmux.enter("exit 4").status() == 4);
  CHECK(tmux.given_back());

  CHECK(scratch.run("castdedup frame a-1.cast --at 4 -f txt").out == "past\n$ touch ran\n");
  CHECK_THAT(text_in(scratch, "a-1.cast"),
             Contains("$ touch ran\nshell> echo $((6 * 7))\n42\n") && !Contains("future"));
  CHECK(scratch.run("ls").out == "a-1.cast\na.cast\n");
}

TEST_CASE("rec's options end where the command begins") {
  const Scratch scratch;
  write_file(scratch / "old.cast", "earlier");
  CHECK(scratch.run("castdedup rec old.cast echo push --force").status == 1);
  CHECK(read_file(scratch / "old.cast") == "earlier");
  CHECK(scratch.run("castdedup -q rec --title echo a.cast --v2 echo diff -q --title= -- --help").out ==
        "diff -q --title= -- --help\r\n");
  CHECK(scratch.run("castdedup rec --title= b.cast echo hi; ls").out == "hi\r\na.cast\nb.cast\nold.cast\n");
}

TEST_CASE("rec refuses to record into what seems to be its command, unless -- follows") {
  const Scratch scratch;
  scratch.run("echo 'exit 0' >build.sh; chmod +x build.sh");
  const std::string words = GENERATE("make test", "-- make test", "ls", "ls -q", "mkae test", "--force ./build.sh all");
  CAPTURE(words);
  const RunResult result = scratch.run("castdedup rec " + words);
  CHECK(result.status == 2);
  CHECK_THAT(result.err, Contains("looks like a command, but the file comes first"));
  CHECK(scratch.run("ls; cat build.sh").out == "build.sh\nexit 0\n");
  CHECK(scratch.run("castdedup rec make -- true && SHELL=true castdedup rec demo && castdedup rec a.json true && ls")
            .out == "a.json\nbuild.sh\ndemo\nmake\n");
}

TEST_CASE("rec takes /dev/stdout for standard output") {
  const Scratch scratch;
  scratch.run("echo '# mine' >log; castdedup rec /dev/stdout -- echo hi >>log");
  CHECK_THAT(read_file(scratch / "log"), Catch::StartsWith("# mine\n{"));
  CHECK(text_in(scratch, "log") == "hi\n");
}

TEST_CASE("a piped line of any length reaches the command whole") {
  const Scratch scratch;
  std::string input;
  for (const std::size_t length : {3999, 4000, 4001, 0, 4095, 4096, 8000, 100'000})
    input += std::string(length, 'x') + "\n";
  input += std::string(GENERATE(4000, 5000), 'y');
  write_file(scratch / "input", input);
  CHECK(scratch.run("cat input | castdedup rec a.cast -- sh -c 'cat >got' >/dev/null; cmp input got").status == 0);
}

TEST_CASE("a pause stays in sight through scrolling, clearing and fullscreen programs, and is told at the end") {
  const Live live;
  const Tmux& tmux = live.tmux;
  const std::string notice = "\n Recording paused. Ctrl-] p resumes it.\n";
  const auto shows_above_notice = [&](const std::string& command, const std::string& text) {
    tmux.enter(command).wait_for(text);
    CHECK_THAT(tmux.wait_for(notice), EndsWith(notice) && Contains(text));
  };
  live.menu().press("p").wait_for(notice);
  shows_above_notice("seq 100; stty size", "100\n11 80\nshell>");
  CHECK_THAT(tmux.scrollback(), Contains(live.scratch.run("seq 100").out));
  shows_above_notice(R"(printf '\033[r\033[H\033[2J%s\n' $((6 * 7)))", "42\nshell>");
  shows_above_notice(R"(printf '\0337one'; sleep 0.1; printf '\0338%s\n' $((7 * 111)))", "\n777\nshell>");
  shows_above_notice(R"(printf '\033[999H\033[2Kstatus\n'; seq 3)", "status\n1\n2\n3\nshell>");
  shows_above_notice(R"(printf '\033[J%080d' 0; sleep 0.1; echo NEXT)", "00\nNEXT\nshell>");
  shows_above_notice(R"sh(printf '\033[?1049h%s\n' "$(seq 56)")sh", "55\n56\nshell>");
  shows_above_notice(R"sh(printf '\033[r%s\n' "$(seq 72)")sh", "71\n72\nshell>");
  shows_above_notice(R"(printf '\033[?1049l%s\n' $((9 * 7)))", "63\nshell>");

  live.menu().press("p").wait_until_gone("Recording");
  CHECK_THAT(tmux.enter("stty size").wait_for("12 80"), !Contains("paused"));
  live.menu().press("p").wait_for(notice);
  CHECK_THAT(live.finish(), !Contains("80x11") && !Contains("Recording paused"));
  CHECK_THAT(tmux.command("capture-pane -pJ"), Contains("and not resumed") && !Contains("Ctrl-] p"));
}

TEST_CASE("a marker that is added in a rewind stands at that moment in the file") {
  const Live live(GENERATE("", "--keep 5m"));
  const Tmux& tmux = live.tmux;
  tmux.enter("echo late $((6 * 7))").wait_for("late 42");
  live.menu().press("r").wait_for("? help");
  tmux.press("Home m").enter("quite early").wait_for("Marked 0:00.0  quite early");
  tmux.press("q").wait_for("late 42\nshell>");
  CHECK(events_of(live.finish()).front() == "0 m quite early");
}

TEST_CASE("a program's keyboard modes are back after the menu, and off after a signal") {
  const Scratch scratch;
  const Tmux tmux(scratch);
  tmux.command("pipe-pane 'cat >" + (scratch / "sent").string() + "'");
  tmux.launch("rec a.cast").wait_for("shell>");
  tmux.enter(R"(printf '\033[>1u\033[?1049h\033[>31u\033[>4;2m%s\n' $((6 * 7)))").wait_for("42\n");
  tmux.press("C-]").wait_for("r rewind");
  tmux.press("x").wait_until_gone("r rewind");
  tmux.enter("echo $((7 * 7))").wait_for("49\n");
  tmux.signal("TERM");
  tmux.wait_until("grep -q ended sent");

  const std::string sent = read_file(scratch / "sent");
  const std::size_t before_signal = sent.rfind("49\r\n");
  KeyboardModes modes;
  modes.see(sent.substr(0, before_signal));
  CHECK(modes.request(false) + modes.request(true) == "\x1b[>1u\x1b[>4;2m\x1b[>31u\x1b[>4;2m");
  modes.see(sent.substr(before_signal));
  CHECK((modes.request(false) + modes.request(true)).empty());
}

TEST_CASE("the notice of a pause leaves a saved cursor alone, and no copy of itself behind") {
  const Live live;
  const Tmux& tmux = live.tmux;
  live.menu().press("p").wait_for("resumes it");
  tmux.enter(R"(printf '\033[H\033[2J1\n2\n'; until [ -e go ]; do sleep 0.02; done; )"
             R"(printf '\0337\033[1;9Htop'; sleep 0.1; printf '\0338%s\n' $((6 * 7)))");
  tmux.wait_for("1\n2\n");
  write_file(live.scratch / "go", "");
  CHECK_THAT(tmux.wait_for("42\nshell>"), Catch::StartsWith("1       top\n2\n42\n"));

  tmux.resize({80, 16}).enter("stty size").wait_for("15 80");
  const std::string screen = tmux.wait_for("\n\n Recording paused");
  CHECK(screen.find("Recording paused") == screen.rfind("Recording paused"));

  tmux.enter(R"(printf '\033[?1049h%s\n' $((7 * 7)))").wait_for("49\nshell>");
  live.menu().press("p").wait_until_gone("Recording");
  CHECK_THAT(tmux.enter(R"(printf '\033[?1049l%s\n' $((8 * 7)))").wait_for("56\nshell>"),
             !Contains("Recording paused"));
}

}  // namespace castdedup::testing
