// A log that scrolls beside a list which stands.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "support/repeated.hpp"

namespace castdedup::testing {
namespace {

const Rows kSteps = {"fetch", "unpack", "compile", "install"};

/// Eight rows of the grove, with a list at their left.
Rows beside_list(int first, std::string_view wall = "│", const Rows& list = kSteps) {
  Rows rows = grove(first, 8);
  for (std::size_t row = 0; row < rows.size(); ++row)
    rows[row] = fmt::format("{:14}{}{}", row < list.size() ? list[row] : "", wall, rows[row]);
  return rows;
}

Recording monitor(int rows, int scrolls, const std::function<Rows(int)>& frame) {
  auto recording = fullscreen(rows, 80).print(kHideCursor);
  for (int step = 0; step <= scrolls; ++step) recording.print(paint(frame(step))).wait(1s);
  return recording;
}

}  // namespace

TEST_CASE("a status line that counts a log's lines is no change of the list beside it") {
  const std::string_view wall = GENERATE("│", "");
  const auto frame = [&](int step) { return stacked(beside_list(step, wall), {fmt::format("{} lines", 8 + step)}); };
  const std::string text = clean_text(monitor(9, 3, frame));
  CHECK_THAT(text, Catch::Contains(joined(grove(0, 11))));
  CHECK(times("fetch", text) == 1);
}

TEST_CASE("a gutter in the left half is a wall once the text on its right has scrolled twice") {
  const auto frame = [](int step) { return beside_list(step, ""); };
  CHECK(clean_text(monitor(8, 2, frame)) == joined(kSteps) + joined(grove(0, 10)));
  CHECK_THAT(clean_text(monitor(8, 1, frame)), Catch::EndsWith(joined(frame(1))));
}

TEST_CASE("cells that take new words prove only a wall that lies as most do") {
  const auto is_cut = [](std::string_view wall, int col, int rows_beneath) {
    const auto frame = [&](int step) {
      Rows rows = plants(0, 8, "");
      for (std::string& row : rows) row = fmt::format("{:{}}{}{} jam", row, col, wall, row);
      rows[1].replace(0, 6, fmt::format("{:6.6}", plants(10 + step, 1, "")[0]));
      return stacked(rows, Rows(rows_beneath, "-"));
    };
    return times("\nbanana jam", monitor(8 + rows_beneath, 4, frame)) > 0;
  };
  CHECK(is_cut("│", 10, 1));
  CHECK_FALSE(is_cut("│", 9, 1));
  CHECK_FALSE(is_cut("│", 10, 3));
  CHECK_FALSE(is_cut("\x1b[7m \x1b[m", 10, 1));
  CHECK(is_cut("", 40, 0));
  CHECK_FALSE(is_cut("", 39, 0));
}

TEST_CASE("values that are turned at the cursor prove no wall near a side") {
  const auto is_cut = [](int col) {
    auto recording = fullscreen(8, 80);
    for (const std::string_view ending : {" jam", " trees were planted then"}) {
      Rows rows = plants(0, 8, "");
      for (int place = 8; std::string & row : rows) row = fmt::format("{:{}}│{}", row, col, plants(place++, 1, "")[0]);
      for (std::string& row : rows) row.insert(row.find("│") + 3, ending);
      recording.print(paint(rows) + "\x1b[2;20H").wait(2s);
    }
    return times("│", recording) == 0;
  };
  CHECK(is_cut(10));
  CHECK_FALSE(is_cut(9));
}

TEST_CASE("a name of one wide letter makes a narrow list a pane") {
  const auto frame = [](int step) {
    Rows rows = grove(step, 8);
    for (int place = 0; std::string & row : rows) row = fmt::format("山{}│{}", ++place, row);
    return rows;
  };
  CHECK_THAT(clean_text(monitor(8, 2, frame)), Catch::Contains(joined(grove(0, 10))));
}

TEST_CASE("a log proves a short wall, though the figures beside it change with each of its lines") {
  const auto frame = [](int step) {
    const Rows figures = {fmt::format("load {}", step), fmt::format("jobs {}", 2 * step)};
    return stacked(beside_list(step / 3, "│", figures), {"deploy", "to staging", "q quits"});
  };
  CHECK_THAT(clean_text(monitor(11, 9, frame)), Catch::Contains(joined(grove(0, 11))));
}

TEST_CASE("a mark that hangs out into a gutter goes with its list") {
  const auto frame = [](int step) {
    Rows rows = grove(step, 8);
    for (std::size_t row = 0; row < kSteps.size(); ++row)
      rows[row] = fmt::format("{:50}{} {}", rows[row], row == 1 ? "*" : " ", kSteps[row]);
    return rows;
  };
  const std::string text = clean_text(monitor(8, 4, frame));
  CHECK_THAT(text, Catch::Contains(joined(grove(0, 12))));
  CHECK(times("* unpack", text) == 1);
}

TEST_CASE("a list that is painted again after each scroll of the whole screen comes once") {
  auto recording = fullscreen(8, 80).print(kHideCursor).print(paint(beside_list(0)));
  for (int step = 1; step <= 5; ++step) recording.wait(1s).print("\x1b[S" + paint(beside_list(step)));
  CHECK(clean_text(recording.wait(1s)) == joined(kSteps) + joined(grove(0, 13)));
}

TEST_CASE("a row is cut where one box ends and the box beside it goes on") {
  const auto frame = [](int step) {
    Rows rows = beside_list(step, "││");
    rows[5] = repeated("─", 14) + "┘│" + grove(step + 5, 1)[0];
    return rows;
  };
  const std::string text = clean_text(monitor(8, 4, frame));
  for (const std::string& line : grove(0, 12)) CHECK(times(line, text) == 1);
  CHECK(times("─│", text) == 0);
}

TEST_CASE("a row is cut where a rule meets the wall, however they are drawn") {
  const Rows glyphs = GENERATE(Rows{"║", "╣", "═"}, Rows{"┃", "┫", "━"}, Rows{"|", "+", "-"});
  const auto frame = [&](int step) {
    Rows rows = beside_list(step, glyphs[0]);
    rows[5] = repeated(glyphs[2], 14) + glyphs[1] + grove(step + 5, 1)[0];
    return rows;
  };
  CHECK_THAT(clean_text(monitor(8, 4, frame)), Catch::Contains(joined(grove(0, 12))));
}

TEST_CASE("the side of a dialog is no wall") {
  const auto frame = [](int step) { return beside_list(step, "│", {}); };
  CHECK_THAT(clean_text(monitor(8, 4, frame)), Catch::EndsWith(joined(frame(4))));
}

TEST_CASE("a line that is sent as the text scrolls is no second run, though a list has painted the rows anew") {
  auto recording = fullscreen(9, 80).print(kAskForPastes);
  const auto frame = [](int step) { return paint(stacked(beside_list(step), {fmt::format("{:14}│[me] ", "")})); };
  for (int step = 0; step <= 3; ++step) recording.print(frame(step)).wait(1s);
  for (int step = 4; step <= 6; ++step)
    recording.type("hello").wait(1s).print("\x1b[1;8r\x1b[S\x1b[r" + frame(step)).wait(1s);
  CHECK(times("hazel grows", recording) == 1);
}

TEST_CASE("the cursor stays with a line that is typed past the foot of a wall, so the menu above that is known") {
  auto recording = fullscreen(10, 80).print(kAskForPastes);
  for (int step = 0; step <= 3; ++step) recording.print(paint(beside_list(step)) + go_to(8) + "say: ").wait(1s);
  recording.type("a line that is longer than the list").wait(1s);
  recording.print("\x1b\x37" + go_to(5) + "to all\nto one\nto none\x1b\x38").wait(2s);
  const std::string text =
      clean_text(recording.print(paint(beside_list(3)) + go_to(8) + "say: ").wait(2s).print(kLeave));
  CHECK(times("to none", text) == 0);
  CHECK(times("fetch", text) == 1);
}

}  // namespace castdedup::testing
