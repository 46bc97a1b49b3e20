#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "support/painter.hpp"

namespace castdedup::testing {
namespace {

constexpr int kRows = 14;
constexpr int kCols = 40;

/// Shells in the windows of a multiplexer. None prints enough to scroll.
class Windows {
 public:
  struct Look {
    /// The last row takes the command.
    Rows prompt{"$ "};
    bool has_top_bar = false;
    /// It clears the screen before it paints a window.
    bool clears = false;
  };

  explicit Windows(Look look) : look_(std::move(look)), windows_(3, look_.prompt) { go(0); }

  Windows& go(std::size_t window) {
    active_ = window;
    std::string bytes = look_.clears ? "\x1b[H\x1b[2J" : "";
    bytes += fmt::format("\x1b[{}H", top() + 1);
    for (std::size_t row = 0; row + 1 < kRows; ++row)
      bytes += fmt::format("{}{}\x1b[K", row > 0 ? "\n" : "", row < rows().size() ? rows()[row] : "");
    bytes += fmt::format("\x1b[{}H\x1b[7m{:{}}\x1b[m", look_.has_top_bar ? 1 : kRows, kNames.at(window), kCols);
    recording.print(bytes + fmt::format("\x1b[{};{}H", top() + rows().size(), rows().back().size() + 1)).wait(2s);
    return *this;
  }

  /// The command shows a screen of its own, and then the window is painted again.
  Windows& visit(const std::string& command, const Rows& screen) {
    rows().back() += command;
    rows().insert(rows().end(), look_.prompt.begin(), look_.prompt.end());
    recording.type(command)
        .wait(100ms)
        .print("\n")
        .wait(100ms)
        .clear()
        .print(kAskForPastes)
        .print(paint(screen))
        .wait(3s);
    return go(active_);
  }

  Windows& run(const std::string& command, Rows output) {
    output.insert(output.end(), look_.prompt.begin(), look_.prompt.end());
    rows().back() += command;
    rows().insert(rows().end(), output.begin(), output.end());
    std::string bytes;
    for (const std::string& row : output) bytes += "\n" + row;
    recording.type(command).print(bytes).wait(2s);
    return *this;
  }

  /// Without the last screen's status bar, and the prompts at which nothing was entered.
  std::string used_text() const {
    std::string text;
    for (const Line& line : clean_document(recording).lines) {
      if (!line.empty() && !line.text().ends_with('$') && !line.text().starts_with('['))
        text.append(line.text()) += '\n';
    }
    return text;
  }

  Recording recording = fullscreen(kRows, kCols);

 private:
  static constexpr std::array kNames{"[main]", "[second window]", "[logs of the server]"};

  std::size_t top() const { return look_.has_top_bar ? 1 : 0; }
  Rows& rows() { return windows_[active_]; }

  Look look_;
  std::vector<Rows> windows_;
  std::size_t active_ = 0;
};

Windows::Look any_look() {
  return {.has_top_bar = GENERATE(false, true), .clears = GENERATE(false, true)};
}

/// Two panes side by side, with the cursor behind the last row of the left.
std::string side_by_side(Rows left, Rows right) {
  const std::string cursor = fmt::format("\x1b[{};{}H", left.size(), left.back().size() + 1);
  left.resize(6);
  right.resize(6);
  for (std::size_t row = 0; row < left.size(); ++row) left[row] = fmt::format("{:20}│{}", left[row], right[row]);
  return paint(left) + cursor;
}

}  // namespace

TEST_CASE("a banner on the top row above a prompt is text") {
  auto recording = fullscreen(kRows, kCols).print("$ ").wait(1s);
  for (const char* verdict : {"FAILED", "PASSED"}) {
    recording.type("make").wait(100ms).print("\n").clear();
    recording.print(fmt::format("\x1b[41m{:{}}\x1b[m\nthree tests ran\n$ ", verdict, kCols)).wait(2s);
  }
  CHECK_THAT(clean_text(recording), Catch::Contains("FAILED") && Catch::Contains("PASSED"));
}

TEST_CASE("a list above a prompt at which nothing was entered may change") {
  auto recording = fullscreen(8);
  Painter painter(recording, Painter::Manner::ChangedRows);
  for (std::size_t chosen = 0; chosen < 5; ++chosen) {
    Rows rows = plants(0, 7, " tree");
    for (std::string& row : rows) row.insert(0, &row == &rows[chosen] ? "> " : "  ");
    rows.emplace_back("files> ");
    painter.show(rows, 7, 7);
    recording.wait(500ms);
  }
  CHECK(times("grape tree", recording) == 1);
}

TEST_CASE("a box that a command prints is no popup") {
  auto recording = fullscreen(kRows).print("$ ").wait(1s).type("cat").wait(100ms);
  recording.print("\n╭─ a\n│ first row\n│ second row\n│ third row\n$ ").wait(2s).type("id").wait(100ms);
  recording.print("\nguest\n$ ").wait(2s).clear().print("$ ").wait(1s);
  CHECK_THAT(clean_text(recording), Catch::Contains("third row\n$ id\nguest\n"));
}

TEST_CASE("what an editor shows inside a multiplexer stands beneath its command") {
  Windows windows({});
  windows.run("ls", {"notes"}).visit("edit", plants(0, 8, " grows in the orchard")).run("id", {"guest"});
  CHECK(windows.used_text() ==
        "$ ls\nnotes\n$ edit\n" + joined(plants(0, 8, " grows in the orchard")) + "$ id\nguest\n");
}

TEST_CASE("an editor's text stays when the shell's history is later shown from before it to after it") {
  Windows windows({});
  const Rows file = {"the file", "has", "four", "lines"};
  const Rows before = plants(0, 4, " grows in the old orchard");
  const std::string after = joined(plants(4, 6, " grows in the old orchard"));
  Recording& recording = windows.run("ls", before).visit("edit", file).recording;
  recording.clear().print("$ ").wait(1s).type("ls -a").wait(100ms).print("\n" + after + "$ ").wait(2s);
  recording.clear().print("$ ls\n" + joined(before) + "$ edit\n$ ls -a\n" + after);
  CHECK_THAT(clean_text(recording.wait(2s)), Catch::Contains(joined(file)));
}

TEST_CASE("an editor that a closing window uncovers is not the output of its last command") {
  const Rows file = plants(0, 8, " grows in the orchard");
  auto recording = fullscreen(kRows).print("$ ").wait(1s).type("edit").wait(100ms).print("\n").wait(100ms);
  recording.clear().print(paint(file)).wait(3s).clear().print("$ ").wait(1s).type("id").print("\nguest\n$ ").wait(1s);
  recording.type("exit").wait(100ms).print("\n").clear().print(paint(file)).wait(3s);
  CHECK(clean_text(recording) == "$ edit\n" + joined(file) + "$ id\nguest\n$ exit\n");
}

TEST_CASE("windows in which the same command gave other output are not edits of each other") {
  Windows windows(any_look());
  windows.run("cat version", {"stable build one"}).go(1).run("cat version", {"stable build two"});
  windows.go(0).run("echo first", {"first"}).go(1).run("echo second", {"second"}).go(0).go(1);
  CHECK(windows.used_text() ==
        "$ cat version\nstable build one\n$ echo first\nfirst\n"
        "$ cat version\nstable build two\n$ echo second\nsecond\n");
}

TEST_CASE("a window that is painted over an unused prompt has not grown from it") {
  Windows windows(any_look());
  windows.run("make", {"one file built"}).go(1).go(0).run("ls", {"main.c"}).go(1).go(2).go(0);
  CHECK(windows.used_text() == "$ make\none file built\n$ ls\nmain.c\n");
  CHECK(commands_of(windows.recording).size() == 2);
}

TEST_CASE("a window that shows just the end of another is its own") {
  Windows windows(any_look());
  windows.run("pwd", {"/srv"}).go(1).run("id", {"guest"}).run("pwd", {"/srv"}).go(0).run("ls", {"www"});
  CHECK(windows.used_text() == "$ pwd\n/srv\n$ ls\nwww\n$ id\nguest\n$ pwd\n/srv\n");
}

TEST_CASE("a command's one line of output stays, though another window ends in it") {
  Windows windows({.clears = true});
  windows.run("check", {"all is well"}).go(1).recording.type("again").wait(100ms).print("\n");
  windows.recording.clear().print("all is well\n$ ").wait(2s);
  CHECK(times("all is well", windows.go(2).used_text()) == 2);
}

TEST_CASE("the first row of a prompt does not join a new window to the last") {
  Windows::Look look = any_look();
  look.prompt = {"on branch main, clean", "$ "};
  Windows windows(look);
  windows.run("ls", {"main.c"}).go(1).run("id", {"guest"}).go(0).run("pwd", {"/srv"}).go(1).run("wc", {"none"});
  const std::string head = look.prompt.front() + "\n";
  CHECK(windows.used_text() ==
        fmt::format("{0}$ ls\nmain.c\n{0}$ pwd\n/srv\n{0}{0}$ id\nguest\n{0}$ wc\nnone\n{0}", head));
}

TEST_CASE("a window that is only visited leaves neither its prompt nor a status bar") {
  Windows windows({.clears = GENERATE(false, true)});
  windows.run("make", {"one file built"}).go(1).go(0).go(1).go(0).go(1).go(0);
  windows.recording.clear().print(kLeave);
  CHECK(clean_text(windows.recording) == "$ make\none file built\n$\n");
}

TEST_CASE("a command that is pasted and entered at once on the top row is no other window") {
  auto recording = fullscreen(kRows).print("$ ").wait(2s).print("ls -1\nmain.c\nnotes\n$ ").wait(2s);
  CHECK(clean_text(recording) == "$ ls -1\nmain.c\nnotes\n$\n");
  CHECK(commands_of(recording).size() == 1);
}

TEST_CASE("a prompt of two rows that ticks is no other window") {
  auto recording = fullscreen(kRows);
  for (int second = 10; second < 14; ++second) recording.print(fmt::format("\x1b[Hat 12:00:{}\n$ ", second)).wait(1s);
  CHECK(clean_text(recording) == "at 12:00:13\n$\n");
}

TEST_CASE("a screen that is painted anew with a hint in its corner is no other window") {
  const Rows shell = {"$ ls", "main.c", "$ "};
  Rows hinted = shell;
  hinted.front() = fmt::format("{:35}[0/9]", shell.front());
  auto recording = fullscreen(kRows, kCols);
  const Time stood = GENERATE(2s, 9s);
  for (const Rows& rows : {shell, hinted, shell}) recording.print(paint(rows)).wait(stood);
  CHECK(clean_text(recording) == "$ ls\nmain.c\n$\n");
}

TEST_CASE("a command that closes its window stays") {
  Windows windows({});
  windows.run("ls", {"main.c"}).go(1).run("id", {"guest"}).recording.type("exit").wait(200ms).print("\n");
  CHECK(windows.go(0).used_text() == "$ ls\nmain.c\n$ id\nguest\n$ exit\n");
}

TEST_CASE("a clear on an empty screen is a command, whatever the prompt says after it") {
  const std::string prompt = GENERATE("[10:00] $ ", "[10:01] $ ");
  auto recording = fullscreen(kRows).print(kAskForPastes).print("[10:00] $ ").wait(2s).type("clear").wait(200ms);
  recording.print("\n\x1b[?2004l\x1b[J\x1b[H\x1b[K" + prompt + std::string(kAskForPastes)).wait(2s);
  CHECK(clean_text(recording) == "[10:00] $ clear\n" + prompt.substr(0, 9) + "\n");
}

TEST_CASE("blank rows that are swept away beneath a prompt are no lines") {
  auto recording = fullscreen(kRows).print("$ ").wait(1s).type("ls").print("\nmain.c\n");
  recording.print("\x1b[4;14r\x1b[11S\x1b[r\x1b[3H$ ").wait(1s).type("id").print("\nguest\n").wait(1s);
  CHECK(clean_text(recording) == "$ ls\nmain.c\n$ id\nguest\n");
}

TEST_CASE("a line with a waiting shell on each side is a wall, though neither does anything") {
  const auto text = [](const std::string& right, Time stay) {
    const std::string split = side_by_side({"$ ls", "main.c", "$ "}, {right});
    return clean_text(fullscreen(6).print(split).wait(stay).print(kLeave));
  };
  CHECK(text("$", 300ms) == "$ ls\nmain.c\n$\n$\n");
  CHECK(text("➜ src git:(main)", 300ms) == "$ ls\nmain.c\n$\n➜ src git:(main)\n");
  CHECK_THAT(text("<p>", 300ms), Catch::Contains("│"));
  CHECK_THAT(text("$", 299ms), Catch::Contains("│"));
  CHECK_THAT(text("no shell", 300ms), Catch::Contains("│"));
}

TEST_CASE("an empty line that scrolls a pane beside another is no other window") {
  auto recording = fullscreen(6).print(side_by_side({"one", "two", "three", "four", "five", "$ "}, {"$"})).wait(2s);
  recording.print(side_by_side({"two", "three", "four", "five", "$", "$ "}, {"$"})).wait(2s);
  CHECK(clean_text(recording) == "one\ntwo\nthree\nfour\nfive\n$\n$\n$\n");
}

TEST_CASE("a run that leaves its pane just as it was is there twice") {
  const auto pane = [](const std::string& typed) {
    return side_by_side({"$ make", "one", "two", "three", "done", "$ " + typed}, {"$"});
  };
  auto recording = fullscreen(6).print(pane("")).wait(2s);
  for (const char* typed : {"m", "ma", "mak", "make"}) recording.print(pane(typed)).wait(100ms);
  recording.print("\x1b[H\n" + pane("")).wait(2s);
  CHECK(times("$ make\none\ntwo\nthree\ndone\n", recording) == 2);
}

TEST_CASE("a flood that sweeps its pane after its first lines is still its command's") {
  auto recording = fullscreen(6).print("$ ");
  for (int run = 0; run < 2; ++run) {
    recording.wait(2s).type("make").wait(100ms).print("\n" + lines(1, 2)).wait(60ms);
    recording.print("\x1b[6S\x1b[H" + lines(5, 9) + "$ ");
  }
  CHECK(times(lines(5, 9), recording.wait(2s)) == 2);
}

TEST_CASE("output that scrolls a pane by its whole height is no edit of the run before") {
  const auto run = [](const std::string& verdict, const std::string& typed) {
    return side_by_side({"$ make", "parser is " + verdict, "socket is fine", "ledger is fine", "done", "$ " + typed},
                        {"$"});
  };
  auto recording = fullscreen(6).print(run("broken", "")).wait(2s);
  for (const char* typed : {"m", "ma", "mak", "make"}) recording.print(run("broken", typed)).wait(100ms);
  CHECK_THAT(clean_text(recording.print(run("broke", "")).wait(2s)), Catch::Contains("parser is broken"));
}

TEST_CASE("a wall that a resize has moved is known by its shells, though one side is divided again") {
  const auto screen = [](std::size_t above, const Rows& right, bool is_divided) {
    Rows rows(above);
    rows.front() = "~>";
    rows.push_back(fmt::format("{:─<{}}", "", kCols));
    for (std::size_t row = 0; row < 6; ++row) {
      const std::string text = row < right.size() ? right[row] : "";
      rows.push_back(is_divided ? fmt::format("{:15}│{}", row == 4 ? "~>" : "", text) : text);
    }
    return paint(rows) +
           fmt::format("\x1b[{};{}H", above + 1 + right.size(), right.back().size() + (is_divided ? 17 : 1));
  };
  auto recording = fullscreen(13, kCols).print(kAskForPastes).print(screen(6, {"~> "}, false)).wait(2s);
  recording.resize(kCols, 14).print(screen(7, {"~> "}, true)).wait(2s);
  for (int first = 0; first < 11; ++first)
    recording.print(screen(7, stacked(plants(first, 5, " is ripe"), {""}), true)).wait(60ms);
  CHECK_THAT(clean_text(recording.wait(2s)), Catch::Contains(joined(plants(0, 15, " is ripe"))));
}

}  // namespace castdedup::testing
