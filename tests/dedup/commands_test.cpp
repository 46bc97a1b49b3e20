#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

/// Each command, and after `→` any exit code.
Rows entered_in(const Recording& recording) {
  Rows texts;
  for (const Command& command : commands_of(recording))
    texts.push_back(command.exit_code ? fmt::format("{} → {}", command.text, *command.exit_code) : command.text);
  return texts;
}

Recording at_prompt(const std::string& prompt = "$ ", int cols = 40) {
  return Recording(cols, 9).print(prompt).wait(1s);
}

std::string shell_mark(const std::string& mark, int number = 133) {
  return fmt::format("\x1b]{};{}\a", number, mark);
}

/// An agent's input box with a drawn caret, painted over the last one.
std::string input_box(const Rows& rows) {
  std::string bytes = "\x1b[?25l\x1b[5H\x1b[J────────────────────\n";
  for (const std::string& row : rows) bytes += (&row == &rows.front() ? "» " : "\n  ") + row;
  return bytes + "\x1b[7m \x1b[m\n────────────────────\n";
}

Recording typed_into_box(const std::string& text) {
  auto recording = Recording(20, 12).print("Agent\n" + input_box({""})).wait(1s);
  for (std::size_t keys = 1; keys <= text.size(); ++keys)
    recording.wait(100ms).print(input_box(wrapped(text.substr(0, keys), 17)));
  return recording.wait(500ms);
}

}  // namespace

TEST_CASE("what is typed at a prompt is a command, however short") {
  const std::string prompt = GENERATE("$ ", "me@host:~/src# ", ">>> ", "(gdb) ", "sqlite> ", "In [1]: ", "~ ❯ ");
  CAPTURE(prompt);
  CHECK(entered_in(at_prompt(prompt).type("n\n").print("42\n" + prompt).wait(1s).type("echo $ a > b\n")) ==
        Rows{"n", "echo $ a > b"});
}

TEST_CASE("a command may be corrected, pasted or recalled") {
  CHECK(entered_in(at_prompt().type("mkae").print("\b\b\b\x1b[K").type("ake\n")) == Rows{"make"});
  CHECK(entered_in(at_prompt().print("make all").wait(1s).print("\nok\n")) == Rows{"make all"});
  CHECK(entered_in(at_prompt().print("make all\nok\n")) == Rows{"make all"});
  CHECK(entered_in(at_prompt().print("make all").wait(1s).print("\r$ ls\x1b[K").wait(1s).print("\n")) == Rows{"ls"});
}

TEST_CASE("a command that was found by a search has no trace of the search") {
  auto recording = at_prompt().print("\r(search)`': ").wait(1s).print("\r(search)`m': make all").wait(1s);
  CHECK(entered_in(recording.print("\r$ make all\x1b[K\nok\n$ ")) == Rows{"make all"});
}

TEST_CASE("a command that a search left right of the caret has the time of its Enter") {
  auto recording =
      at_prompt().print("make\x1b[4D").wait(1s).print("\x1b[4mmake\x1b[m\x1b[4D").wait(3s).print("\nok\n$ ");
  CHECK(entered_in(recording) == Rows{"make"});
  CHECK(clean_document(recording).lines[0].shown.time == 5s);
}

TEST_CASE("lines that an editor reads as one are one command, entered when it stops reading") {
  const std::string prompt = "\x1b[?2004h$ ";
  auto recording =
      at_prompt(prompt).print("cd src\nls |\n  wc").wait(4s).print("\n\x1b[?2004l").wait(1s).print("7\n" + prompt);
  CHECK(entered_in(recording) == Rows{"cd src\nls |\nwc"});
  CHECK(commands_of(recording).front().duration == 1s);

  auto reads_on = at_prompt(prompt).type("hello\n").wait(1s).print("Hi\n$ ").wait(1s).print("\x1b[?2004l\n");
  CHECK(entered_in(reads_on) == Rows{"hello"});
}

TEST_CASE("a prompt of any look is known once something has been typed at it") {
  auto recording = at_prompt("*").type("1,2p\n").print("a\n*").wait(1s).type("q\n");
  CHECK(entered_in(recording) == Rows{"1,2p", "q"});
  CHECK(entered_in(at_prompt("\x1b[?2004h➜  src ").print("make").wait(1s).print("\n\x1b[?2004l")) == Rows{"make"});
}

TEST_CASE("a command that clears the screen is there as often as it was run") {
  const Time before_enter = GENERATE(400ms, 9000ms);
  Recording recording = at_prompt();
  for (int run = 0; run < 4; ++run) {
    recording.print("clear; ./check").wait(before_enter).print("\n").wait(1ms).clear();
    recording.print("running the tests of the project\ntest_add ok\ntest_total FAILED\n$ ").wait(400ms);
  }
  CHECK(entered_in(recording) == Rows(4, "clear; ./check"));
  for (const Command& command : commands_of(recording)) CHECK(command.duration == 1ms);
}

TEST_CASE("a command has no prompt on its right, and no hint") {
  CHECK(entered_in(at_prompt("$ \x1b[35G12:00\x1b[3G").type("ls\n")) == Rows{"ls"});
  CHECK(entered_in(at_prompt().type("l").print("ess a\x1b[5D").wait(1s).print("s\x1b[K").type("\n")) == Rows{"ls"});
}

TEST_CASE("a command is whole where the terminal wraps it") {
  CHECK(entered_in(at_prompt("$ ", 12).type("echo one two three four\n")) == Rows{"echo one two three four"});
}

TEST_CASE("a line that was interrupted, or left empty, is no command") {
  CHECK(entered_in(at_prompt().type("rm").print("^C\n$ ").type("\n").print("$ ").type("ls\n")) == Rows{"ls"});
}

TEST_CASE("a list of completions does not enter a command") {
  auto recording = at_prompt().type("cat al").wait(1s).print("\nalpha  alps\n$ cat al").type("ps\n");
  CHECK(entered_in(recording) == Rows{"cat alps"});
}

TEST_CASE("lines that a prompt asks more of are one command") {
  const auto two_lines = [](const std::string& prompt, const std::string& more) {
    return entered_in(at_prompt(prompt).type("if a:\n").print(more).type("  b\n").print("ok\n" + prompt).type("c\n"));
  };
  CHECK(two_lines("$ ", "> ") == Rows{"if a:\n  b", "c"});
  CHECK(two_lines("> ", ">> ") == Rows{"if a:\n  b", "c"});
  CHECK(entered_in(at_prompt().type("ls |\n").print("> ").type("wc\n")) == Rows{"ls |\nwc"});
  CHECK(two_lines(">>> ", "... ") == Rows{"if a:\n  b", "c"});
  CHECK(two_lines("host% ", "then> ") == Rows{"if a:\n  b", "c"});
}

TEST_CASE("the prompt of a program that has just started asks for a command of its own") {
  auto recording = at_prompt().type("db\n").print("db> ").type("list\n").print("none\ndb> ").type("quit\n");
  CHECK(entered_in(recording.print("$ ").type("ls\n")) == Rows{"db", "list", "quit", "ls"});
}

TEST_CASE("keys that were typed ahead are a command where the shell reads them") {
  auto recording = at_prompt().type("sleep 3\n").wait(1s).type("pwd\n").wait(1400ms).print("$ pwd\n/srv\n$ ");
  CHECK(entered_in(recording) == Rows{"sleep 3", "pwd"});
  CHECK(commands_of(recording).front().duration == 3s);
}

TEST_CASE("keys that were typed ahead go on behind the prompt, wherever that comes") {
  const std::string before_prompt = GENERATE("", "\n", "%\n");
  CAPTURE(before_prompt);
  auto recording = at_prompt("\x1b[?2004h$ ").type("sleep 2").print("\n\x1b[?2004l").wait(500ms).type("echo he");
  recording.wait(1s).print(before_prompt + "\x1b[?2004h$ echo he").wait(1s).type("llo");
  recording.print("\n\x1b[?2004lhello\n\x1b[?2004h$ ");
  CHECK(entered_in(recording) == Rows{"sleep 2", "echo hello"});
  CHECK(commands_of(recording).front().duration > 2s);
}

TEST_CASE("keys that were typed ahead are found though output came between them, or a key with the prompt") {
  const auto entered = [](const std::string& output, const std::string& prompted, const std::string& rest) {
    auto recording =
        at_prompt("\x1b[?2004h$ ").type("make").print("\n\x1b[?2004l").wait(500ms).type("ec").print(output);
    recording.type("ho h").wait(1s).print(prompted).wait(1s).type(rest).print("\n\x1b[?2004lhello\n\x1b[?2004h$ ");
    return entered_in(recording).back();
  };
  CHECK(entered("built\n", "done\n\x1b[?2004h$ echo h", "ello") == "echo hello");
  CHECK(entered("", "\x1b[?2004h$ echo he", "llo") == "echo hello");
}

TEST_CASE("words after the sign of a prompt are no command") {
  const std::string prompt = GENERATE("\x1b[?2004h❯ proj ", "\x1b[?2004hme > proj > main ");
  auto recording = at_prompt(prompt).type("echo one").print("\n\x1b[?2004lone\n" + prompt).wait(1s);
  CHECK(entered_in(recording.type("exit").print("\n\x1b[?2004l")) == Rows{"echo one", "exit"});
}

TEST_CASE("what a person types with no prompt is a command, and what a program trickles out is not") {
  CHECK(entered_in(at_prompt("calc 1.0\n").type("22/7+1\n").print("4\n")) == Rows{"22/7+1"});
  CHECK_THAT(entered_in(Recording(40, 9).print("calc 1.0\n").wait(10ms).print("L").type("oading\n")),
             Catch::Equals(Rows{}));
  CHECK_THAT(entered_in(at_prompt("Tests\n").type("........\n")), Catch::Equals(Rows{}));
}

TEST_CASE("the rest of a report is no command") {
  const std::string start = GENERATE("Checking: ", "Building... ", "[####", "50%");
  CAPTURE(start);
  CHECK_THAT(entered_in(at_prompt(start).print("done\n")), Catch::Equals(Rows{}));
}

TEST_CASE("a script's commands are known by their prompts, but not those that a document quotes") {
  auto script = Recording(40, 9).print("$ make\nok\n").wait(2s).print("$ make test\n").wait(1s).print("passed\n");
  CHECK(entered_in(script) == Rows{"make", "make test"});
  CHECK(entered_in(at_prompt().type("cat README\n").print("Run:\n$ make\n$ ")) == Rows{"cat README"});
}

TEST_CASE("what is typed in an editor is no command") {
  auto recording = Recording(20, 6).print("\x1b[?1049h" + paint({"first line", "", "last line"}) + "\x1b[2H").wait(1s);
  CHECK_THAT(
      entered_in(recording.type("a new line").print("\n\x1b[L").type("and one more").wait(1s).print("\x1b[?1049l")),
      Catch::Equals(Rows{}));
}

TEST_CASE("a comment's sign that an editor puts in is no prompt") {
  auto recording =
      Recording(20, 8).print("\x1b[?1049h" + paint({"# ", "~", "~", "~", "~", "~"}) + "\x1b[1;3H").wait(1s);
  recording.type("build it").print("\n# ").wait(1s).type("all of it").print("\n# ").wait(1s);
  CHECK_THAT(entered_in(recording.print("\x1b[?1049l")), Catch::Equals(Rows{}));
}

TEST_CASE("what is sent from an input box is a command where it is printed") {
  const std::string text = GENERATE("y", "yes", "a question that takes three rows of the box");
  auto recording = typed_into_box(text);
  recording.print("\x1b[2H\x1b[J> " + joined(wrapped(text, 19)) + "\x1b[9H» \x1b[7m \x1b[m").wait(1s);
  CHECK(entered_in(recording.print("\x1b[6HAn answer")) == Rows{text});
}

TEST_CASE("what is taken back from an input box is no command") {
  auto recording = typed_into_box("no");
  CHECK_THAT(entered_in(recording.print(input_box({"n"})).wait(200ms).print(input_box({""})).wait(9s)),
             Catch::Equals(Rows{}));
}

TEST_CASE("a command lasts until the next prompt, however long that then waits") {
  auto recording = at_prompt()
                       .type("make\n")
                       .wait(1s)
                       .print("ok\n")
                       .wait(2s)
                       .print("[1] $ ")
                       .wait(60s)
                       .print("\n[1] $ ")
                       .type("ls\n");
  CHECK(commands_of(recording).front().duration == 3s);
}

TEST_CASE("a shell's marks give each command its exit code and duration") {
  const int number = GENERATE(133, 633);
  const auto mark = [&](const char* text) { return shell_mark(text, number); };
  const std::string prompt = mark("A") + "odd prompt " + mark("B");
  auto recording = at_prompt(mark("D;0") + prompt).type("make\n").print(mark("C") + "error\n").wait(2s);
  recording.print(mark("D;2") + prompt).wait(1s).print("\n" + mark("D;2") + prompt).wait(1s);
  recording.print("true\n" + mark("C") + mark("D;0;aid=7") + prompt).wait(1s).print("exit\n" + mark("C") + mark("D"));
  CHECK(entered_in(recording) == Rows{"make → 2", "true → 0", "exit"});
  CHECK(commands_of(recording).front().duration == 2s);
}

TEST_CASE("a shell may mark only prompts and ends") {
  auto recording = at_prompt(shell_mark("A") + "$ ").type("false\n").print(shell_mark("D;1") + shell_mark("A") + "$ ");
  CHECK(entered_in(recording) == Rows{"false → 1"});
}

TEST_CASE("marked commands keep their exit codes when all times are equal") {
  Recording recording(40, 9);
  for (const char* code : {"1", "0", "2"})
    recording.print(shell_mark("A") + "$ " + shell_mark("B") + "test\n" + shell_mark("C") +
                    shell_mark(std::string("D;") + code));
  CHECK(entered_in(recording) == Rows{"test → 1", "test → 0", "test → 2"});
}

TEST_CASE("a command that the shell tells is taken as told, but never with control characters") {
  const auto told = [](const std::string& text) {
    auto recording = at_prompt(shell_mark("A", 633) + "$ " + shell_mark("B", 633)).type("!!\n");
    return entered_in(recording.print(shell_mark("E;" + text + ";nonce", 633) + shell_mark("C", 633)));
  };
  CHECK(told(R"(a\x3b b \\x\x0ac)") == Rows{"a; b \\x\nc"});
  CHECK(told(R"(a\x1b[2J\xff)") == Rows{"a\ufffd[2J\ufffd"});
}

TEST_CASE("a prompt of two lines starts its section with the first") {
  const std::string prompt = shell_mark("A") + "~/src on main\n❯ ";
  const Document document = clean_document(at_prompt(prompt).type("ls\n").print("a\n" + prompt).type("pwd\n"));
  REQUIRE(document.sections.size() == 2);
  CHECK(document.sections[1].start_line == 3);
}

TEST_CASE("a marker keeps its label, and takes the command at which it stands") {
  const Document document = clean_document(Recording(20, 4).marker("Build").print("$ ").wait(1s).type("make\n"));
  REQUIRE(document.sections.size() == 1);
  CHECK(document.sections[0].label == "Build");
  CHECK(document.sections[0].command.value_or(Command{}).text == "make");
}

TEST_CASE("a command in a divided screen names its pane") {
  auto recording = Recording(41, 8).print("\x1b[?1049h" + paint(Rows(8, std::string(20, ' ') + "│")));
  recording.print("\x1b[1;22H$ \x1b[H$ ").wait(1s).type("left").print("\x1b[2H$ ").wait(1s);
  recording.print("\x1b[1;21H\x1b[32m│\x1b[m\x1b[1;24H").wait(1s).type("right").print("\x1b[2;22H$ ").wait(1s);
  CHECK(entered_in(recording) == Rows{"left", "right"});
  CHECK(commands_of(recording).front().pane == 1);
  CHECK(commands_of(recording).back().pane == 2);
}

TEST_CASE("a command may be begun before its prompt has come") {
  auto recording = Recording(40, 8).type("ma").wait(100ms).print("\n\x1b[?2004h$ ma").type("ke all").wait(200ms);
  recording.print("\x1b[?2004l\ndone\n\x1b[?2004h$ ").wait(1s).type("exit").wait(200ms).print("\x1b[?2004l\n");
  const Document document = clean_document(recording);
  CHECK(std::ranges::count(document.sections, "make all", &Section::label) == 1);
}

TEST_CASE("a prompt beneath output starts a new command, though something stands further down") {
  auto recording = Recording(30, 12).print("\x1b[?1049h\x1b[9Hanother pane\x1b[H$ ").wait(2s).type("make all");
  recording.print("\nbuilding\n").wait(100ms).print("done\n$ ").wait(2s).type("make test").print("\nok\n$ ");
  CHECK(entered_in(recording) == Rows{"make all", "make test"});
}

TEST_CASE("the last row of a paste into a box may end as a prompt does") {
  auto recording = Recording(40, 12).print("Agent\n" + input_box({""})).wait(1s);
  recording.print(input_box({"please look at this markup for me", "and mend the tag </div>"})).wait(2s);
  recording.print("\x1b[2H\x1b[J» please look at this markup for me\n  and mend the tag </div>" + input_box({""}));
  CHECK(entered_in(recording.wait(1s)) == Rows{"please look at this markup for me and mend the tag </div>"});
}

}  // namespace castdedup::testing
