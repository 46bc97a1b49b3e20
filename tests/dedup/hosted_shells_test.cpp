// Shells that draw their prompts and menus again inside a multiplexer, wherever that has its status bar.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "support/painter.hpp"

namespace castdedup::testing {
namespace {

constexpr int kPaneRows = 12;
constexpr int kPaneCols = 40;

/// Rows count from 0, at the top of the pane.
class Shell {
 public:
  explicit Shell(bool has_top_bar) : top_(has_top_bar ? 2 : 1) {
    print(
        fmt::format("\x1b[{}H\x1b[7m{:{}}\x1b[m\x1b[{}H", has_top_bar ? 1 : kPaneRows + 1, "[main]", kPaneCols, top_));
  }

  Shell& print(const std::string& text) {
    recording.print(text);
    return *this;
  }
  Shell& prompt(const std::string& text = "$ ") {
    recording.print(text + std::string(kAskForPastes)).wait(2s);
    return *this;
  }
  Shell& type(std::string_view keys) {
    recording.type(keys).wait(100ms);
    return *this;
  }
  Shell& enter(const std::string& output = "") { return print("\x1b[?2004l\n" + output); }
  /// As tmux does: it sweeps the rows beneath, unless they reach the foot of the screen.
  Shell& erase_from(int row) {
    const int first = top_ + row;
    if (top_ > 1) return print(fmt::format("\x1b[{}H\x1b[J\x1b[A\x1b[K", first + 1));
    return print(
        fmt::format("\x1b[{};{}r\x1b[{}S\x1b[r\x1b[{}H\x1b[K", first + 1, kPaneRows, kPaneRows - first, first));
  }

  /// Without blank lines, and the last screen's status bar.
  std::string text() const {
    std::string text;
    for (const Line& line : clean_document(recording).lines) {
      if (!line.empty()) text.append(line.text()) += '\n';
    }
    return text.substr(0, text.rfind("[main]"));
  }

  Recording recording = fullscreen(kPaneRows + 1, kPaneCols);

 private:
  int top_;
};

Shell any_shell() {
  return Shell(GENERATE(false, true));
}

}  // namespace

TEST_CASE("a menu that a shell erases beneath its line leaves no text") {
  Shell shell = any_shell();
  shell.prompt().type("make").enter(lines(1, 3)).prompt().type("cat no");
  shell.print("\nnotes.txt  novel.txt\x1b[A\x1b[9G").recording.wait(2s);
  shell.erase_from(4).print("$ cat notes.txt").type("").enter("buy milk\n").prompt();
  CHECK(shell.text() == "$ make\n" + lines(1, 3) + "$ cat notes.txt\nbuy milk\n$\n");
  CHECK(times("novel.txt", superseded_text(clean_document(shell.recording))) == 1);
}

TEST_CASE("what a sweep erases is listed, however briefly it stood") {
  Shell shell(false);
  shell.prompt().type("make").enter("working on the first step\nwith a hint beneath it\n");
  shell.erase_from(1).print("done\n").prompt();
  CHECK(times("with a hint beneath it", json_of(clean_document(shell.recording))) == 1);
}

TEST_CASE("a prompt with a clock comes once, though it is drawn again from the top of the pane") {
  Shell shell = any_shell();
  for (int second = 0; second < 4; ++second)
    shell.erase_from(0).prompt(fmt::format("in shop at 10:00:0{}\n$ ", second));
  CHECK(shell.type("make").enter("done\n").prompt().text() == "in shop at 10:00:03\n$ make\ndone\n$\n");
}

TEST_CASE("a command comes once when its prompt gives way to a shorter one") {
  Shell shell = any_shell();
  shell.prompt("in shop on main\n$ ").type("make all the parts").erase_from(0).print("$ make all the parts");
  CHECK(times("make all the parts", shell.enter("done\n").prompt().text()) == 1);
}

TEST_CASE("a command and a line of output are kept when the prompt beneath them clears the pane") {
  Shell shell = any_shell();
  const std::string output = GENERATE("", "ok\n");
  shell.prompt().type("cd shop").enter(output).prompt().erase_from(0).prompt().type("ls").enter("milk\n").prompt();
  CHECK_THAT(shell.text(), Catch::StartsWith("$ cd shop\n" + output) && Catch::EndsWith("$ ls\nmilk\n$\n"));
}

TEST_CASE("a first command is kept when it clears the pane in the frame in which it is entered") {
  Shell shell = any_shell();
  // The output has the letters of the second.
  const std::string command = GENERATE("clear; show", "text");
  shell.prompt().type(command).enter().erase_from(0).print(lines(1, 2)).prompt();
  CHECK(shell.text() == "$ " + command + "\n" + lines(1, 2) + "$\n");
}

TEST_CASE("text that is painted upwards through a pane of four rows has scrolled") {
  auto recording = fullscreen(4);
  for (int first = 1; first < 9; ++first) {
    const Rows rows = window(first);
    recording.print(paint({rows[0], rows[1], rows[2], ""})).wait(60ms);
  }
  CHECK(clean_text(recording) == lines(1, 10));
}

TEST_CASE("a key that follows a suggestion is a key, and may open a menu") {
  Shell shell = any_shell();
  shell.prompt().type("cat ").print("n\x1b[2motes-east\x1b[m\x1b[9D").recording.wait(1s);
  shell.type("otes-").print("\nnotes-east  notes-north  notes-south  notes-west\x1b[2A\x1b[13G").recording.wait(2s);
  shell.erase_from(1).print("\x1b[A\x1b[13G").type("west").enter("buy milk\n").prompt();
  CHECK(shell.text() == "$ cat notes-west\nbuy milk\n$\n");
}

TEST_CASE("a status bar on the top row goes under superseded") {
  Shell shell(true);
  for (const int first : {1, 5, 9})
    shell.erase_from(0).prompt().type(fmt::format("show {}", first)).enter(lines(first, first + 3)).prompt();
  CHECK(times("[main]", shell.recording) == 0);
  CHECK(times("[main]", superseded_text(clean_document(shell.recording))) == 1);
}

TEST_CASE("what a shell has printed stays when its next command takes the place of its prompt, and clears") {
  Shell shell = any_shell();
  shell.prompt("in shop\n$ ").type("make").enter(lines(1, 3)).prompt("in shop\n$ ").type("clear");
  shell.erase_from(5).print("$ clear").enter().erase_from(0).prompt("in shop\n$ ").type("ls").enter("milk\n").prompt();
  CHECK(times(lines(1, 3), shell.text()) == 1);
}

TEST_CASE("a clear after which the cursor stands at an indent was not made for a key") {
  const std::string first = "the first file\n" + lines(1, 6) + "ends here";
  auto recording = fullscreen(12).print(first + "\x1b[H").wait(3s).clear();
  CHECK(times(first, recording.print("  another\n" + lines(1, 6) + "goes on\x1b[1;3H").wait(3s)) == 1);
}

TEST_CASE("a cursor that steps to an indent as an editor scrolls has opened no menu") {
  Rows file = plants(0, 16, " has ripened");
  file[6].insert(0, "  ");
  const auto screen_from = [&](int first) { return Rows(file.begin() + first, file.begin() + first + 10); };
  auto recording = fullscreen(11).print(paint(screen_from(0)) + "\x1b[H").wait(2s);
  recording.print("\x1b[1;10r\x1b[6S\x1b[r" + paint(screen_from(6)) + "\x1b[1;3H")
      .wait(2s)
      .clear()
      .print("bye")
      .wait(1s);
  CHECK(times(joined(file), recording) == 1);
}

TEST_CASE("a line at the top of a pane comes once, though it is drawn again while it is typed") {
  Shell shell = any_shell();
  shell.prompt("in the orchard shop\non main\n$ ").type("cat no").recording.wait(6s);
  shell.erase_from(0).print("in the orchard shop\non a draft\n$ cat no").type("tes").enter("buy milk\n").prompt();
  CHECK(shell.text() == "in the orchard shop\non a draft\n$ cat notes\nbuy milk\n$\n");
}

TEST_CASE("a line at the top of a pane comes once, though it is drawn again after a menu") {
  Shell shell = any_shell();
  shell.prompt("in shop\n$ ").type("cat no").print("\nnotes.txt  novel.txt\x1b[A\x1b[9G").recording.wait(6s);
  shell.erase_from(0).print("within the same shop\n$ cat no").type("tes").enter("buy milk\n").prompt();
  CHECK(shell.text() == "within the same shop\n$ cat notes\nbuy milk\n$\n");
}

TEST_CASE("only a fresh prompt of up to three rows is taken to be drawn again; other text is cleared and kept") {
  const auto kept = [](const std::string& between, Time pause, std::string_view modes) {
    Shell shell(false);
    shell.print("ok\n" + between).recording.wait(pause).print("me@orchard:~/shop$ ").print(modes).wait(2s);
    return times("ok", shell.erase_from(0).print("\x1b[?25h").prompt("me@orchard:~/shop$ ").type("ls").text());
  };
  CHECK(kept("\n", 0ms, kAskForPastes) == 0);
  CHECK(kept("\n\n", 0ms, kAskForPastes) == 1);
  CHECK(kept("", 100ms, kAskForPastes) == 1);
  CHECK(kept("", 0ms, "") == 1);
  CHECK(kept("", 0ms, std::string(kAskForPastes) + std::string(kHideCursor)) == 1);
}

TEST_CASE("a prompt without words is not drawn again by a clear that a command has made") {
  Shell shell(false);
  shell.prompt("ok\nin the shop on main\n$ ").enter().erase_from(0).print("in the shop on main\n").prompt();
  CHECK(times("ok", shell.text()) == 1);
}

TEST_CASE("rows that are swept out beneath a title that stays, or beneath a rule, are text") {
  const auto above = GENERATE(as<std::string>(), "the title\nits second row\n", fmt::format("{:─<40}\n\n", ""));
  Shell shell(false);
  shell.print("the window\n" + above).recording.wait(2s);
  shell.print(fmt::format("{}\x1b[4;{}r\x1b[{}S\x1b[r\x1b[4Hmore", lines(1, 4), kPaneRows, kPaneRows - 3));
  CHECK(times(lines(1, 4) + "more", shell.text()) == 1);
}

TEST_CASE("commands keep their order when room is made for a prompt on a blank pane") {
  Shell shell = any_shell();
  shell.prompt().type("cat first").enter(lines(1, 4)).prompt().erase_from(0).print("\x1b[L").prompt();
  shell.type("cat second").enter(joined(plants(0, 4, " has ripened"))).prompt();
  const std::string text = shell.text();
  CHECK(text.find("cat first") < text.find("cat second"));
}

TEST_CASE("to make room on a blank pane is not to scroll back") {
  const auto text = [](const std::string& scroll) {
    Shell shell(false);
    shell.prompt().type("make").enter(lines(1, 4)).prompt("in shop\n❯ ");
    shell.print("\x1b[2J\x1b[H" + scroll).prompt("in shop\n❯ ").type("ls").enter("milk\n");
    return shell.text();
  };
  CHECK(text("\x1bM") == text(""));
  CHECK(times(lines(1, 4), text("")) == 1);
}

TEST_CASE("the command that started an editor is there once when its shell comes back") {
  const Rows shell = stacked(plants(0, 4, " has ripened"), {"$ edit", "$ "});
  auto recording = fullscreen(6).print(paint(stacked(plants(0, 5, " has ripened"), {"$ "}))).wait(2s);
  recording.print(paint(window(1, {":"}))).wait(2s).type("q").wait(100ms).print(paint(shell)).wait(2s);
  CHECK(times("$ edit", recording) == 1);
}

TEST_CASE("a prompt that comes back where an editor's command ended is under no menu") {
  const Rows shell = stacked(plants(0, 4, " has ripened"), {"$ edit", "$ "});
  auto recording = fullscreen(6).print(paint(window(1, {":"}))).wait(2s).print("q").wait(100ms);
  CHECK(times("apple", recording.print(paint(shell)).wait(2s).clear().print("bye").wait(1s)) == 1);
}

TEST_CASE("a window comes back once, though it was left by a clear from home") {
  auto recording = fullscreen(kPaneRows, kPaneCols).print("$ ").wait(1s).type("date\n").print("Friday\n$ ").wait(2s);
  recording.print("\x1b[H").wait(20ms).clear().print("$ ").wait(2s).type("make\n").print(lines(1, 4) + "$ ").wait(2s);
  recording.clear().print("$ date\nFriday\n$ ").wait(2s).type("ls\n").print("milk\n$ ").wait(1s);
  CHECK(times("Friday", recording) == 1);
}

TEST_CASE("a window comes back once, though the cursor went home before it was left") {
  Shell shell(false);
  shell.prompt("me@box:~$ ").type("date").enter("Friday\n").prompt("me@box:~$ ");
  shell.print("\x1b[9H\x1b[K\x1b[H").recording.wait(100ms);
  shell.erase_from(0).prompt().type("make").enter(lines(1, 4)).prompt();
  shell.erase_from(0).prompt("me@box:~$ date\nFriday\nme@box:~$ ").type("ls").enter("milk\n").prompt("me@box:~$ ");
  CHECK_THAT(shell.text(), Catch::StartsWith("me@box:~$ date\nFriday\nme@box:~$ ls\nmilk\n"));
}

TEST_CASE("an editor's cursor that paints a letter again as it steps over it has opened no menu") {
  const Rows file = plants(0, 8, " has ripened");
  auto recording = fullscreen(10).print(kAskForPastes).print(paint({file.begin(), file.begin() + 4}) + "\x1b[1;2H");
  recording.wait(2s).print(paint(file) + "\x1b[1;2H\x1b[1mp\x1b[m").wait(2s);
  CHECK(times(joined(file), recording.clear().print("bye").wait(1s)) == 1);
}

}  // namespace castdedup::testing
