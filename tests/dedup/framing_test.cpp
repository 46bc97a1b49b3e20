// A multiplexer that draws a frame around each pane, paints it whole and never scrolls.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

constexpr std::size_t kInside = 6;

/// The end of a pane's text, in its frame.
Rows frame_around(const Rows& text) {
  Rows rows(text.end() - static_cast<int>(std::min(text.size(), kInside)), text.end());
  rows.resize(kInside);
  for (std::string& row : rows) row = fmt::format("│{:30}│", row);
  rows.insert(rows.begin(), fmt::format("┌{:─<30}┐", fmt::format(" Pane of {} rows ", text.size())));
  rows.push_back(fmt::format("└{:─<30}┘", ""));
  return rows;
}

/// The cursor is behind the text. A second pane stands to the right, if it has any.
std::string framed(const Rows& text, const Rows& beside = {}) {
  Rows rows = frame_around(text);
  if (!beside.empty()) std::ranges::transform(rows, frame_around(beside), rows.begin(), std::plus());
  rows.emplace_back("Ctrl + q to quit");
  return paint(rows) + fmt::format("\x1b[{};{}H", std::min(text.size(), kInside) + 1, text.back().size() + 2);
}

void enter(Recording& recording, Rows& shell, std::string_view command, const Rows& beside = {}) {
  for (const char key : command) {
    shell.back() += key;
    recording.print(framed(shell, beside)).wait(100ms);
  }
  recording.print(framed(stacked(shell, {""}), beside)).wait(100ms);
}

}  // namespace

TEST_CASE("a shell in a frame comes out without it, and with each of its commands") {
  Rows shell = {"$ "};
  auto recording = fullscreen(9).print(framed(shell)).wait(2s);
  for (const int count : {2, 9, 3, 3}) {
    enter(recording, shell, "pick");
    for (const std::string& row : plants(0, count, " is ripe in the orchard")) {
      shell.push_back(row);
      shell.emplace_back();
      recording.print(framed(shell)).wait(100ms);
      shell.pop_back();
    }
    shell.emplace_back("$ ");
    recording.print(framed(shell)).wait(2s);
  }
  shell.back() = "$";
  CHECK(clean_text(recording.clear().print(kLeave)) == joined(shell));
  CHECK(commands_of(recording).size() == 4);
}

TEST_CASE("a frame that is scrolled up, by any number of rows, loses no text") {
  const int scrolled = GENERATE(range(1, 12));
  const bool is_painted_again = GENERATE(false, true);
  CAPTURE(scrolled, is_painted_again);
  Rows shell = {"$ "};
  auto recording = fullscreen(9).print(framed(shell)).wait(2s);
  const std::string lift = "\x1b[9H" + std::string(scrolled, '\n');
  recording.print(lift + framed(shell)).wait(2s);
  enter(recording, shell, "pick");
  shell = stacked(shell, {"apple", "$ "});
  recording.print(framed(shell)).wait(2s).print(lift + (is_painted_again ? framed(shell) : "")).print(kLeave);
  CHECK(times("apple", recording) >= 1);
  if (scrolled == 1) CHECK(clean_text(recording) == "$ pick\napple\n$\n");
}

TEST_CASE("a flood may pass through a frame of one row") {
  auto recording = fullscreen(9).print(framed({"$ "})).wait(2s).resize(40, 1).wait(2s);
  CHECK(times("pear", recording.print("\n\n\n│pear│").wait(2s)) == 1);
}

TEST_CASE("an input box beneath a table is no frame") {
  Rows rows = {"you: show the table"};
  for (const std::string& plant : plants(0, 7, "")) rows.push_back(fmt::format("│{:20}│", plant));
  rows.insert(rows.end(), {"that is all", "ask away", "┌────────────────────┐", "│❯                   │",
                           "└────────────────────┘"});
  const auto recording = fullscreen(13).print(paint(rows) + "\x1b[12;4H").wait(2s).clear().print(kLeave);
  CHECK(clean_text(recording) == joined(rows));
}

TEST_CASE("a program that a shell has started in a frame comes out without it too") {
  Rows shell = {"$ "};
  auto recording = fullscreen(9).print(framed(shell)).wait(2s);
  enter(recording, shell, "view");
  for (int first = 1; first < 12; first += 5) recording.print(framed(window(first, {":"}))).wait(2s);
  recording.print(framed(stacked(shell, {"$ "}))).wait(2s).clear().print(kLeave);
  CHECK_THAT(clean_text(recording), !Catch::Contains("│") && !Catch::Contains("Pane of"));
  for (int first = 1; first < 12; first += 5) CHECK(times(lines(first, first + 4), recording) == 1);
}

TEST_CASE("a frame in which no shell has waited is a program's own") {
  const auto recording = fullscreen(9).print(framed(window(1))).wait(2s).clear().print(kLeave);
  CHECK(clean_text(recording) == joined(frame_around(window(1))) + "Ctrl + q to quit\n");
}

TEST_CASE("an empty frame is a program's own once it has stood for a second without a shell") {
  const auto titles = [](Time stood) {
    return times("Pane of", fullscreen(9).print(framed({""})).wait(stood).print(kLeave));
  };
  CHECK(titles(999ms) == 0);
  CHECK(titles(1s) == 1);
}

TEST_CASE("a frame that has yet to show a shell is taken off only on the alternate screen, and around one row") {
  const auto titles = [](Recording recording, const Rows& text) {
    return times("Pane of", recording.print(framed(text)).wait(500ms).clear());
  };
  CHECK(titles(fullscreen(9), {"in the shop"}) == 0);
  CHECK(titles(fullscreen(9), {"in the shop", "on main"}) == 1);
  CHECK(titles(Recording(40, 9), {"in the shop"}) == 1);
}

TEST_CASE("rows that reach the margin inside a frame are not joined") {
  std::string pane;
  for (const std::string& row : frame_around({"apple", "banana", "$ "})) pane += row;
  CHECK(clean_text(fullscreen(8, 32).print(pane + "\x1b[4;4H").wait(2s)) == "apple\nbanana\n$\n");
}

TEST_CASE("a framed row above a frame's title does not make a pane of one row") {
  Rows rows = stacked({"│a quotation"}, frame_around(plants(0, 6, " is ripe")));
  auto recording = fullscreen(9).print(framed({"$ "})).wait(2s).print(paint(rows)).wait(2s);
  CHECK(times("banana is ripe", recording) == 1);
}

TEST_CASE("text that scrolls out above a box is kept, unless it is a few rows of a proven frame") {
  const auto kept = [](bool has_shell, int count) {
    auto recording = fullscreen(9).print(framed({has_shell ? "$ " : ""})).wait(2s).clear();
    recording.print(joined(stacked(plants(0, count, " is ripe"), frame_around({"$ "})))).print("\x1b[2;4H").wait(2s);
    return times("apple is ripe", recording);
  };
  CHECK(kept(false, 2) == 1);
  CHECK(kept(true, 6) == 1);
}

TEST_CASE("a framed row that scrolls out above its frame is listed") {
  auto recording =
      fullscreen(9).print(framed({"$ "})).wait(2s).print("\x1b[H│pear\x1b[9H\n" + framed({"$ ls"})).wait(2s);
  CHECK(times("pear", superseded_text(clean_document(recording))) == 1);
}

TEST_CASE("rows that are swept out beneath a frame are text") {
  auto recording = fullscreen(10).print(framed({"$ "})).wait(2s);
  CHECK(times("pear", recording.print("\x1b[9;10r\x1b[9Hplum\npear\x1b[2S\x1b[r\x1b[2;4H").wait(2s)) == 1);
}

TEST_CASE("an input box with a prompt in it is no shell, though only blank rows follow") {
  auto recording = fullscreen(9).print(kAskForPastes).print(lines(1, 5) + "wait\n│ $ ").wait(2s);
  recording.print(paint(window(1, {"ready", "│ $ "}))).wait(2s);
  CHECK(clean_text(recording) == lines(1, 5) + "ready\n│ $\n");
}

TEST_CASE("a box in which a shell waits is no popup, but one that filters a list is") {
  const auto outputs = [](const std::string& prompt) {
    const Rows shell = stacked(plants(0, 7, " grows in the orchard by the river"), {"$ "});
    auto recording = fullscreen(10, 50).print(paint(shell)).wait(2s).print("\x1b[8;3H").wait(2s);
    Rows box = {"in the box", prompt, ""};
    for (std::string& row : box) row = fmt::format("│{:16}│", row);
    box = stacked(stacked({fmt::format("┌{:─<16}┐", "")}, box), {fmt::format("└{:─<16}┘", "")});
    for (std::size_t row = 0; row < box.size(); ++row) recording.print(fmt::format("\x1b[{};10H{}", row + 2, box[row]));
    return times("in the box", recording.print("\x1b[4;13H").wait(2s).print(paint(shell)).wait(2s));
  };
  CHECK(outputs("$") == 1);
  CHECK(outputs(">") == 0);
}

TEST_CASE("each run of a watcher is kept, though a multiplexer that asks for pastes paints it over the last") {
  Rows shell = {"$ "};
  auto recording = fullscreen(9).print(kAskForPastes).print(framed(shell)).wait(2s);
  enter(recording, shell, "watch");
  const Rows verdicts = {"error: the sum is off by 4", "all is well", "warning: nothing was built"};
  for (const std::string& verdict : verdicts)
    recording.print(framed({"checking the sources", "lint has run on all files", verdict, "waiting", ""})).wait(2s);
  for (const std::string& verdict : verdicts) CHECK(times(verdict, recording) == 1);
}

TEST_CASE("a watcher's run is kept, though the next is painted over it as if it had scrolled") {
  Rows shell = {"$ "};
  auto recording = fullscreen(9).print(framed(shell)).wait(2s);
  enter(recording, shell, "watch");
  const Rows tail = {"lint has run on all files", "the tests have run too"};
  recording.print(framed(stacked(stacked({"checking the sources"}, tail), {"error: off by 4", ""}))).wait(2s);
  recording.print(framed(stacked(tail, {"all is well", ""}))).wait(2s);
  CHECK(times("error: off by 4", recording) == 1);
}

TEST_CASE("two low frames side by side are two panes, though one prompt is known only by the other") {
  const std::string prompt = GENERATE("$ ", "~> ");
  Rows shell = {prompt};
  auto recording = fullscreen(9, 64).print(kAskForPastes).print(framed(shell, {prompt})).wait(2s);
  enter(recording, shell, "pick", {prompt});
  shell = stacked(stacked(shell, plants(0, 3, " is ripe")), {prompt});
  recording.print(framed(shell, {prompt})).wait(2s).clear().print(kLeave);
  CHECK_THAT(clean_text(recording), Catch::Contains("pick\n" + joined(plants(0, 3, " is ripe"))));
}

TEST_CASE("a new pane is known by its prompt, though that comes like a key") {
  const Rows above = frame_around({"$ ls", "main.c", "$ "});
  const auto screen = [&](const Rows& text) {
    return paint(stacked(above, frame_around(text))) +
           fmt::format("\x1b[{};{}H", above.size() + std::min(text.size(), kInside) + 1, text.back().size() + 2);
  };
  auto recording = fullscreen(16, 32).print(screen({""})).wait(100ms).print("$ ").wait(2s).type("pick").wait(100ms);
  Rows shell = {"$ pick"};
  for (const std::string& row : plants(0, 12, " is ripe")) {
    shell.push_back(row);
    recording.print(screen(stacked(shell, {""}))).wait(60ms);
  }
  CHECK_THAT(clean_text(recording.wait(2s)), Catch::Contains(joined(shell)));
}

TEST_CASE("lines that an editor scrolls into a frame are no menu, though its cursor steps to an indent") {
  Rows shell = {"$ "};
  auto recording = fullscreen(9).print(framed(shell)).wait(2s);
  enter(recording, shell, "edit");
  const Rows file =
      stacked(plants(0, 2, " grows in the orchard"), stacked({"  indented"}, plants(3, 5, " is for sale")));
  recording.print(framed({file.begin(), file.begin() + kInside}) + "\x1b[2;2H").wait(2s);
  recording.print(framed(file) + "\x1b[2;4H").wait(2s).print(framed(stacked(shell, {"$ "}))).wait(2s);
  CHECK_THAT(clean_text(recording), Catch::Contains(joined(file)));
}

TEST_CASE("a bar that is cleared away at once, and the title in a wall, are listed") {
  const auto screen = [](const std::string& title) {
    Rows rows = {"$ ls", "main.c", "$", "", fmt::format("{:─^32}", title), "$", "", "", ""};
    return paint(rows) + "\x1b[6;3H";
  };
  auto recording = fullscreen(9, 32).print(framed({"$ "})).wait(2s);
  recording.print("\x1b[9Ha brief hint\x1b[K\x1b[2;4H").wait(500ms).clear().print(framed({"$ "})).wait(2s);
  for (const char* title : {" first ", " later "}) recording.print(screen(title)).wait(2s);
  std::string listed;
  for (const Superseded& entry : clean_document(recording).superseded) {
    for (const Line& line : entry.lines) listed += line.text();
  }
  CHECK_THAT(listed, Catch::Contains("a brief hint") && Catch::Contains("first"));
}

}  // namespace castdedup::testing
