#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "support/repeated.hpp"

namespace castdedup::testing {
namespace {

Rows trees(int first, int count) {
  return plants(first, count, " tree");
}

Rows jams(int first, int count) {
  return plants(first, count, " jam");
}

std::string trees_then_jams(int tree_count, int jam_count) {
  return joined(trees(0, tree_count)) + joined(jams(0, jam_count));
}

/// Trees on the left, and jams beside the first `beside` of them.
struct Upright {
  std::string_view wall = "│";
  int col = 28;
  int rows = 6;
  int beside = rows;

  Rows frame(int first_tree, int first_jam = 0) const {
    Rows frame = trees(first_tree, rows);
    auto row = frame.begin();
    for (const std::string& jam : jams(first_jam, beside)) {
      *row = fmt::format("{:{}}{}{}", *row, col, wall, jam);
      ++row;
    }
    return frame;
  }

  /// Both sides scroll `together` times, and then the left alone `apart` times.
  Recording scroll(int apart, Time pause = 1s, int together = 0) const {
    auto recording = fullscreen(rows, 100).print(paint(frame(0)));
    for (int step = 1; step <= together + apart; ++step)
      recording.wait(pause).print(paint(frame(step, std::min(step, together))));
    return recording;
  }

  /// The text ends with this frame's rows, not cut at the wall.
  auto ends_uncut(int first_tree, int first_jam = 0) const {
    return Catch::EndsWith(joined(frame(first_tree, first_jam)));
  }
};

std::string level_rule(int length) {
  return fmt::format("{:─<{}}", "", length);
}

/// Trees above a wall, which scroll four times, and jams beneath it.
struct Stacked {
  std::string wall = level_rule(29);
  int above = 4;
  int beneath = 4;
  int scrolls_beneath = 4;
  Time pause = 2s;

  std::string text() const {
    auto recording = fullscreen(above + 1 + beneath, 30);
    for (int step = 0; step <= 4; ++step) {
      Rows rows = trees(step, above);
      rows.push_back(wall);
      for (const std::string& jam : jams(std::min(step, scrolls_beneath), beneath)) rows.push_back(jam);
      recording.wait(step == 0 ? Time{} : pause).print(paint(rows));
    }
    return clean_text(recording);
  }
};

Rows orchard(int first) {
  Rows rows = plants(first, 6, "");
  for (std::string& row : rows) row = fmt::format("{:8}grows in the orchard", row);
  return rows;
}

/// A popup cuts into a word on some rows, and the text has scrolled when it closes.
std::string text_under_popup(std::string_view edge, int height, Time stay = 2s) {
  Rows covered = orchard(0);
  const Rows items = {"OPEN", "SAVE", "QUIT"};
  for (std::size_t item = 0; item < static_cast<std::size_t>(height); ++item)
    covered[item + 1] = fmt::format("{:.10}{}{}", covered[item + 1], edge, items[item]);
  auto recording = fullscreen(6).print(paint(orchard(0))).wait(1s).print(paint(covered)).wait(stay);
  return clean_text(recording.print(paint(orchard(1))).wait(1s));
}

std::string whole_orchard() {
  return joined(orchard(0)) + orchard(1).back() + "\n";
}

}  // namespace

TEST_CASE("a drawn line is a wall once it has stood for a second") {
  const Upright line;
  CHECK(clean_text(line.scroll(2, 500ms)) == trees_then_jams(8, 6));
  CHECK_THAT(clean_text(line.scroll(2, 499ms)), line.ends_uncut(2));
}

TEST_CASE("a drawn line is a wall if its sides change apart twice, and more often than together") {
  const Upright line;
  CHECK(clean_text(line.scroll(2)) == trees_then_jams(8, 6));
  CHECK_THAT(clean_text(line.scroll(1)), line.ends_uncut(1));
  CHECK(clean_text(line.scroll(3, 1s, 2)) == trees_then_jams(11, 8));
  CHECK_THAT(clean_text(line.scroll(2, 1s, 2)), line.ends_uncut(4, 2));
}

TEST_CASE("a table is not divided, though its last column looks the same after each scroll") {
  const int at_once = GENERATE(1, 2);
  auto recording = Recording(40, 12);
  std::string table;
  for (int row = 0; row < 30; ++row) {
    const std::string line = fmt::format("file {:<14}│ {}\n", row, row % at_once == 0 ? "passed" : "skipped");
    recording.wait(row % at_once == 0 ? 200ms : 0ms).print(line);
    table += line;
  }
  CHECK(clean_text(recording) == table);
}

TEST_CASE("a drawn line must span three fifths of the rows, of which there must be five") {
  const Upright broken{.rows = 11, .beside = 6};
  CHECK(clean_text(Upright{.rows = 11, .beside = 7}.scroll(2)) == trees_then_jams(13, 7));
  CHECK_THAT(clean_text(broken.scroll(2)), broken.ends_uncut(2));
  const Upright low{.rows = 4};
  CHECK(clean_text(Upright{.rows = 5}.scroll(2)) == trees_then_jams(7, 5));
  CHECK_THAT(clean_text(low.scroll(2)), low.ends_uncut(2));
}

TEST_CASE("a drawn line within an eighth of the screen's side is a wall only beside names") {
  const auto is_cut = [](int col, std::string_view label) {
    auto recording = fullscreen(6, 100);
    for (int step = 0; step <= 2; ++step) {
      Rows rows = trees(step, 6);
      for (int place = 0; std::string & row : rows) {
        const std::string side = fmt::format("{}{}", label, ++place);
        row = col < 50 ? fmt::format("{:{}}│{}", side, col, row) : fmt::format("{:{}}│{}", row, col, side);
      }
      recording.print(paint(rows)).wait(1s);
    }
    return times(joined(trees(0, 8)), recording) == 1;
  };
  CHECK(is_cut(13, "E"));
  CHECK(is_cut(86, "E"));
  for (const int col : {12, 87}) {
    CHECK(is_cut(col, "ops"));
    CHECK_FALSE(is_cut(col, "E"));
  }
}

TEST_CASE("a column of inverse blanks is a drawn line, and one in a colour only a gutter") {
  const auto is_cut = [](std::string_view wall) {
    return clean_text(Upright{.wall = wall, .col = 60}.scroll(2)) == trees_then_jams(8, 6);
  };
  CHECK(is_cut("\x1b[7m \x1b[m"));
  CHECK_FALSE(is_cut("\x1b[41m \x1b[m"));
}

TEST_CASE("a row that has lost its inverse blank is still cut there") {
  const Upright striped{.wall = "\x1b[7m \x1b[m"};
  auto recording = striped.scroll(2);
  for (int step = 1; step <= 3; ++step) recording.wait(1s).print(paint(striped.frame(2, step)) + "\x1b[1;29H ");
  CHECK(clean_text(recording.wait(1s)) == trees_then_jams(8, 9));
}

TEST_CASE("a stripe is a wall only if text starts at it in three rows, and no letter lies in it") {
  const int step = GENERATE(1, 4);
  const auto is_cut = [&](std::string_view before, std::string_view after, char last_cell = ' ', int starts = 3) {
    const auto striped = [](std::string_view left, char cell, std::string_view right) {
      return fmt::format("{:32}\x1b[7m{}\x1b[m{}", left, cell, right);
    };
    auto recording = fullscreen(9, 64);
    for (int first = 0; first <= 3 * step; first += step) {
      Rows rows = plants(first, 4, " tree is in the orchard");
      for (std::string& row : rows) row = striped(row, ' ', "");
      for (const std::string& jam : jams(0, starts)) rows.push_back(striped(before, ' ', std::string(after) + jam));
      rows.resize(7, striped(before, ' ', " more jam"));
      recording.print(paint(stacked(rows, {striped("", last_cell, "")})) + go_to(0)).wait(1s);
    }
    return times("\n" + std::string(after) + "apple jam", recording) > 0;
  };
  CHECK(is_cut("jars", ""));
  CHECK_FALSE(is_cut(std::string(32, 'j'), ""));
  CHECK_FALSE(is_cut("jars", " "));
  CHECK_FALSE(is_cut("jars", "", 'x'));
  CHECK_FALSE(is_cut("jars", "", ' ', 2));
}

TEST_CASE("a wall stands while half of it is left") {
  const auto shorten = [](int left) {
    return clean_text(Upright{}.scroll(2).wait(1s).print(paint(Upright{.beside = left}.frame(3))).wait(1s));
  };
  CHECK(shorten(3) == trees_then_jams(9, 6));
  CHECK_THAT(shorten(2), Upright{.beside = 2}.ends_uncut(3));
}

TEST_CASE("a wall that comes back needs no proof, unless it is only glimpsed") {
  const auto come_back = [](Time stay) {
    auto recording = Upright{}.scroll(2).wait(1s).print(paint({"help", "", "", "", "", ""})).wait(1s);
    return clean_text(recording.print(paint(Upright{}.frame(8, 8))).wait(stay).print(kLeave));
  };
  const std::string before = trees_then_jams(8, 6) + "help\n";
  CHECK(come_back(300ms) == before + joined(trees(8, 6)) + joined(jams(8, 6)));
  CHECK(come_back(299ms) == before + joined(Upright{}.frame(8, 8)));
}

TEST_CASE("a gutter is a wall once it has stood for a second") {
  const Upright gutter{.wall = "", .col = 60};
  CHECK(clean_text(gutter.scroll(4, 250ms)) == trees_then_jams(10, 6));
  CHECK_THAT(clean_text(gutter.scroll(4, 249ms)), gutter.ends_uncut(4));
}

TEST_CASE("a gutter is a wall if lines arrive on its left three times, and as often as both sides change") {
  const Upright gutter{.wall = "", .col = 60};
  CHECK(clean_text(gutter.scroll(3)) == trees_then_jams(9, 6));
  CHECK_THAT(clean_text(gutter.scroll(2)), gutter.ends_uncut(2));
  CHECK(clean_text(gutter.scroll(4, 1s, 4)) == trees_then_jams(14, 10));
  CHECK_THAT(clean_text(gutter.scroll(3, 1s, 4)), gutter.ends_uncut(7, 4));
}

TEST_CASE("four rows start at a gutter") {
  const Upright sparse{.wall = "", .col = 60, .beside = 3};
  CHECK(clean_text(Upright{.wall = "", .col = 60, .beside = 4}.scroll(3)) == trees_then_jams(9, 4));
  CHECK_THAT(clean_text(sparse.scroll(3)), sparse.ends_uncut(3));
}

TEST_CASE("a screen that has waited over thirty seconds for the proof of its wall stays uncut") {
  const Upright gutter{.wall = "", .col = 60};
  CHECK(clean_text(gutter.scroll(3, 30s)) == trees_then_jams(9, 6));
  CHECK(clean_text(gutter.scroll(3, 30s + 1ms)) ==
        joined(gutter.frame(0)) + joined(gutter.frame(1)) + joined(trees(1, 8)) + joined(jams(0, 6)));
}

TEST_CASE("a rule is a wall once it has stood for five seconds, and lines have arrived three times on each side") {
  CHECK(Stacked{.pause = 1250ms}.text() == trees_then_jams(8, 8));
  CHECK_THAT(Stacked{.pause = 1249ms}.text(), Catch::Contains("─"));
  CHECK(Stacked{.scrolls_beneath = 3}.text() == trees_then_jams(8, 7));
  CHECK_THAT(Stacked{.scrolls_beneath = 2}.text(), Catch::Contains("─"));
}

TEST_CASE("new lines prove a rule only between a quarter and two thirds of the way down") {
  CHECK(Stacked{.above = 4, .beneath = 11}.text() == trees_then_jams(8, 15));
  CHECK_THAT((Stacked{.above = 4, .beneath = 12}.text()), Catch::Contains("─"));
  CHECK(Stacked{.above = 10, .beneath = 5}.text() == trees_then_jams(14, 9));
  CHECK_THAT((Stacked{.above = 10, .beneath = 4}.text()), Catch::Contains("─"));
}

TEST_CASE("to be a wall, a rule spans three fifths of the columns and a bar four fifths") {
  CHECK(Stacked{.wall = level_rule(18)}.text() == trees_then_jams(8, 8));
  CHECK_THAT(Stacked{.wall = level_rule(17)}.text(), Catch::Contains("─"));
  const auto bar = [](int length) { return fmt::format("\x1b[7m{:{}}\x1b[m", "", length); };
  CHECK(Stacked{.wall = bar(24)}.text() == trees_then_jams(8, 8));
  CHECK_THAT(Stacked{.wall = bar(23)}.text(), Catch::Contains("\n\n"));
}

TEST_CASE("a rule may be of hyphens") {
  CHECK(Stacked{.wall = std::string(30, '-')}.text() == trees_then_jams(8, 8));
  CHECK_THAT(Stacked{.wall = std::string(29, '-')}.text(), Catch::Contains("-"));
}

TEST_CASE("three rows with a new edge are a popup") {
  CHECK(text_under_popup("│", 3) == whole_orchard());
  CHECK_THAT(text_under_popup("│", 2), Catch::Contains("cherry  gr│SAVE\n"));
}

TEST_CASE("two rows that are torn at one column are a popup without an edge") {
  CHECK(text_under_popup("  ", 2) == whole_orchard());
  CHECK_THAT(text_under_popup("  ", 1), Catch::Contains("banana  gr  OPEN\n"));
}

TEST_CASE("a popup that stays open for thirty seconds is text") {
  CHECK(text_under_popup("│", 3, 30s - 1ms) == whole_orchard());
  CHECK_THAT(text_under_popup("│", 3, 30s), Catch::Contains("damson  gr│QUIT\n"));
}

TEST_CASE("a command that wipes its pane has its output beneath it each time, though no Enter or clear is drawn") {
  const auto frame = [](const Rows& left) {
    Rows rows(8);
    for (std::size_t row = 0; row < rows.size(); ++row)
      rows[row] = fmt::format("{:28}│{}", row < left.size() ? left[row] : "", row == 0 ? "other pane" : "");
    return paint(rows) + fmt::format("\x1b[{};3H", left.size());
  };
  auto recording = fullscreen(8).print(frame({"$"}));
  for (int run = 0; run < 3; ++run)
    recording.wait(2s).type("clear; make").wait(200ms).print(frame({"FAIL: no database", "two tests were run", "$"}));
  const std::string run = "$ clear; make\nFAIL: no database\ntwo tests were run\n";
  CHECK(clean_text(recording) == "other pane\n" + run + run + run + "$\n");
}

TEST_CASE("a sweep beneath a rule with no news above is no proof of a wall, but its command's output is kept") {
  auto recording = fullscreen(12).print(paint({"idle", "", "", "", "", repeated("─", 40), "$ "}));
  const std::string run = "FAIL: no database\ntwo tests were run\n";
  for (int turn = 0; turn < 3; ++turn)
    recording.wait(2s).type("clear; make\n").print("\x1b[8;11r\x1b[4S\x1b[r\x1b[7H\x1b[K" + run + "$ ");
  const std::string above = "idle\n\n\n\n\n" + repeated("─", 40) + "\n";
  CHECK(clean_text(recording) == above + repeated("$ clear; make\n" + above + run, 3) + "$\n");
}

TEST_CASE("a pane's last prompt stays, though another pane has used its like") {
  auto recording = fullscreen(12)
                       .print(paint({"$", "", "", "", "", repeated("─", 40), "$ "}))
                       .wait(1s)
                       .type("pwd\n")
                       .print("/srv\n");
  recording.wait(1s)
      .print("\x1b[H$ \x1b[K")
      .wait(1s)
      .type("clear; ls\n")
      .print("\x1b[2;5r\x1b[4S\x1b[r\x1b[Kmain.c\n$ ");
  CHECK(clean_text(recording) == "$ clear; ls\nmain.c\n$\n$ pwd\n/srv\n");
}

TEST_CASE("a cursor that creeps along a level wall is in neither pane") {
  auto recording = fullscreen(9, 30);
  for (int step = 0; step < 8; ++step) {
    Rows rows = trees(step, 4);
    rows.push_back(level_rule(29) + std::to_string(step));
    for (const std::string& jam : jams(step, 4)) rows.push_back(jam);
    recording.wait(2s).print(paint(rows) + fmt::format("\x1b[5;{}H", 2 * step + 1));
    rows[4].back() = '.';
    recording.wait(100ms).print(paint(rows) + fmt::format("\x1b[5;{}H", 2 * step + 2));
  }
  CHECK(clean_text(recording) == trees_then_jams(11, 11));
}

TEST_CASE("a sweep of one side proves a level wall") {
  auto recording = fullscreen(12).print(paint({"", "", "", "", "", repeated("─", 40), "other pane"}) + "\x1b[H$ ");
  const std::string run = "FAIL: no database\ntwo tests were run\n";
  for (int turn = 0; turn < 2; ++turn)
    recording.wait(2s).type("clear; make\n").print("\x1b[2;5r\x1b[4S\x1b[r\x1b[K" + run + "$ ");
  CHECK(clean_text(recording) == "other pane\n$ clear; make\n" + run + "$ clear; make\n" + run + "$\n");
}

TEST_CASE("a command wipes its pane though only the rows with text are painted, and as they were") {
  auto recording = fullscreen(8, 80).print(paint(Rows(8, fmt::format("{:28}│", ""))) + "\x1b[Hidle\x1b[1;30H$ ");
  for (int turn = 0; turn < 3; ++turn) {
    recording.wait(2s).type("clear; make").wait(200ms).print(turn == 0 ? "\x1b[2;30H" : "\x1b[4;30H").wait(100ms);
    recording.print("\x1b[1;30HFAIL: no database\x1b[2;30Htwo tests were run\x1b[3;30H$ \x1b[K");
  }
  CHECK(clean_text(recording) ==
        "idle\n" + repeated("$ clear; make\nFAIL: no database\ntwo tests were run\n", 3) + "$\n");
}

TEST_CASE("a lower pane that is swept to clear it, and again by a flood, keeps each run") {
  auto recording = fullscreen(12).print(paint({"idle", "", "", "", "", repeated("─", 40), "$ "}));
  const std::string run = "FAIL: no database\ntwo tests were run\n";
  for (int turn = 0; turn < 3; ++turn)
    recording.wait(2s)
        .type("clear; make")
        .wait(200ms)
        .print("\x1b[8;12r\x1b[5S\x1b[7H\x1b[K\x1b[7;12r\x1b[6S\x1b[r\x1b[7H" + run + "$ ");
  CHECK(clean_text(recording) == "idle\n" + repeated("$ clear; make\n" + run, 3) + "$\n");
}

TEST_CASE("commands that stand in another pane do not make a second run a redraw") {
  auto recording = fullscreen(12).print(paint({"", "", "", "", "", repeated("─", 40)}) + "\x1b[H$ ").wait(1s);
  recording.type("date\n").print("$ ").wait(1s).type("pwd\n").print("/srv\x1b[7H$ ");
  const std::string run = "FAIL: no database\ntwo tests were run\n";
  for (int turn = 0; turn < 3; ++turn)
    recording.wait(2s).type("clear; make\n").print("\x1b[8;11r\x1b[4S\x1b[r\x1b[7H\x1b[K" + run + "$ ");
  CHECK(times(run, recording) == 3);
}

TEST_CASE("a bare clear in a pane stays, and text that is taken back does not") {
  auto recording =
      fullscreen(8, 80).print(paint(Rows(8, fmt::format("{:28}│", ""))) + "\x1b[Hidle\x1b[1;30H$ ").wait(2s);
  recording.type("date").print("\x1b[2;30H$ ").wait(1s).type("oops").wait(1s).print("\x1b[2;32H\x1b[K").wait(1s);
  recording.type("clear")
      .wait(200ms)
      .print("\x1b[2;30H\x1b[K\x1b[1;30H\x1b[K$ ")
      .wait(1s)
      .type("pwd")
      .print("\x1b[2;30H/srv");
  CHECK(clean_text(recording) == "idle\n$ date\n$ clear\n$ pwd\n/srv\n");
}

TEST_CASE("short lines that scroll above a full pane all stay") {
  auto recording = fullscreen(19).print("1\n2\n3\n4\n" + joined(plants(0, 14, " stands in the other pane")));
  for (int number = 5; number < 9; ++number)
    recording.wait(2s).print(fmt::format("\x1b[1;4r\x1b[4H\n{}\x1b[r\x1b[19H", number));
  CHECK_THAT(clean_text(recording), Catch::StartsWith("1\n2\n3\n4\n5\n6\n7\n8\n"));
}

TEST_CASE("a wall that is proved late divides its screen in a pause, and not within a command") {
  const int delay = GENERATE(range(24, 30));
  CAPTURE(delay);
  auto recording = fullscreen(13, 30).print("\x1b[7H" + level_rule(29) + "\x1b[H$ ").wait(2s).type("make all");
  recording.print("\n" + joined(trees(0, 1))).wait(100ms).print(joined(trees(1, 1)) + "$ ").wait(2s);
  for (const char key : std::string("make test"))
    recording.wait(key == ' ' ? 1500ms : 300ms).print(std::string(1, key));
  recording.print("\n" + joined(trees(2, 1)) + "$ ").wait(delay * 1s).print("\x1b[8H");
  for (int jam = 0; jam < 4; ++jam) recording.print(joined(jams(jam, 1))).wait(100ms);
  CHECK(times("make", recording) == 2);
  Rows commands;
  for (const Section& section : clean_document(recording).sections) {
    if (section.command) commands.push_back(section.command->text);
  }
  CHECK(commands == Rows{"make all", "make test"});
}

}  // namespace castdedup::testing
