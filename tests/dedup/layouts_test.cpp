// Panes that are low, or whose wall is moved.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "support/repeated.hpp"

namespace castdedup::testing {
namespace {

const std::string kRule = repeated("─", 40);

Rows with_height(Rows rows, std::size_t height) {
  rows.resize(height);
  return rows;
}

/// Two pages of twelve rows, in the first of which the lower pane's shell waits.
Recording pages_above(const Rows& beneath, int prompt_row) {
  auto recording = fullscreen(12 + static_cast<int>(beneath.size()));
  const std::string to_prompt = fmt::format("\x1b[{};3H", prompt_row + 1);
  recording.print(paint(stacked(grove(0, 12), beneath)) + to_prompt).wait(2s);
  return recording.print(paint(plants(0, 12, " jam")) + to_prompt).wait(2s);
}

std::string side_by_side(int col, int first) {
  Rows rows = grove(first, 6);
  for (int place = 0; std::string & row : rows) row = fmt::format("{:{}}│{}", row, col, plants(place++, 1, " jam")[0]);
  return paint(rows);
}

/// Its wall, at column 40, is proven.
Recording divided_screen() {
  auto recording = fullscreen(6, 80);
  for (int step = 0; step <= 2; ++step) recording.print(side_by_side(40, step)).wait(1s);
  return recording;
}

}  // namespace

TEST_CASE("a rule near the foot is a wall if a shell waits beneath it while text comes above") {
  CHECK(clean_text(pages_above({kRule, "$", "", ""}, 13)) ==
        joined(grove(0, 12)) + "$\n" + joined(plants(0, 12, " jam")));
  CHECK_THAT(clean_text(pages_above({kRule, "$", ""}, 13)), Catch::Contains(kRule));
}

TEST_CASE("a rule that each run prints in the same row is no wall") {
  auto recording = fullscreen(12).print("$ ");
  for (const std::string& name : plants(0, 4, "")) {
    const Rows run = {name + " was built", "", "", "", "", fmt::format("{:-<40}", "-- " + name), name + " failed"};
    recording.wait(1s).type("again").wait(1s).print(paint(stacked(run, {"$ "})));
  }
  for (const std::string& name : plants(0, 4, "")) CHECK(times("-- " + name, recording.wait(1s)) == 1);
}

TEST_CASE("two logs that fill their panes in step prove the rule between them") {
  auto recording = fullscreen(13);
  for (int count = 1; count <= 5; ++count) {
    const Rows upper = stacked(with_height(grove(0, count), 6), {kRule});
    recording.print(paint(stacked(upper, plants(0, count, " jam")))).wait(2s);
  }
  CHECK(clean_text(recording) == joined(grove(0, 5)) + joined(plants(0, 5, " jam")));
}

TEST_CASE("two feeds prove their rule if they sink, or it is not painted with them, or the cursor is hidden") {
  const auto is_wall = [](int step, std::string_view start, bool paints_rule) {
    auto recording = fullscreen(9).print(start).print(paint_from(4, {kRule}));
    for (int first = 3 * step; first >= 0; first -= step) {
      recording.print(paint_from(0, grove(first, 4)) + paint_from(5, plants(first, 4, " jam")));
      recording.print(paints_rule ? paint_from(4, {kRule}) : "").wait(2s);
    }
    return times(kRule, recording) == 0;
  };
  CHECK(is_wall(1, "", true));
  CHECK(is_wall(4, "", false));
  CHECK(is_wall(4, kHideCursor, true));
  CHECK_FALSE(is_wall(4, "", true));
}

TEST_CASE("a shell's rule is no wall, though a line comes above it as another is printed beneath") {
  auto recording = fullscreen(12).print(paint_from(5, {kRule, "$ "})).wait(2s).type("make");
  recording.print(paint_from(0, {"building"}) + paint_from(7, {"all done", "$ "})).wait(2s);
  CHECK(times(kRule, recording) == 1);
}

TEST_CASE("the top of a box near the foot is no wall, though a prompt waits in it") {
  const std::string top = "╭" + repeated("─", 38) + "╮";
  CHECK_THAT(clean_text(pages_above({top, "$", "", ""}, 13)), Catch::Contains(top));
}

TEST_CASE("neither rule of an input box is a wall") {
  CHECK_THAT(clean_text(pages_above({kRule, "$", kRule, "", "", ""}, 13)), Catch::Contains(kRule + "\n$\n" + kRule));
}

TEST_CASE("a rule near an edge is a wall if the low side scrolls, and not if the other does") {
  const auto text_after = [](std::string_view scroll) {
    auto recording = fullscreen(17).print(paint(stacked(stacked(grove(0, 12), {kRule}), plants(0, 4, " jam"))));
    return clean_text(recording.wait(1s).print(scroll).print("elder jam\x1b[r").wait(1s));
  };
  CHECK(text_after("\x1b[14;17r\x1b[17H\n") == joined(grove(0, 12)) + joined(plants(0, 5, " jam")));
  CHECK_THAT(text_after("\x1b[1;12r\x1b[12H\n"), Catch::Contains(kRule));
}

TEST_CASE("the status line of a low window is a wall if it is like the one at the foot") {
  const auto is_wall = [](std::string_view foot) {
    auto recording = editor(18);
    for (int page = 0; page < 2; ++page) {
      const Rows upper = stacked(plants(4 * page, 3, " jam"), {inverted(fmt::format("pantry.txt line {}", 4 * page))});
      recording.print(paint(stacked(stacked(upper, grove(0, 13)), {inverted(foot)}))).wait(2s);
    }
    return times("pantry.txt", recording) == 0;
  };
  CHECK(is_wall("pantrx.txt line 1"));
  CHECK_FALSE(is_wall("press q to quit"));
}

TEST_CASE("a low window keeps its wall when it grows, though its status line is no longer like the other") {
  const auto frame = [](int first, int height, std::string_view foot) {
    const Rows lower = stacked(plants(first, height, " jam"), {inverted(foot)});
    return paint(stacked(stacked(grove(0, 16 - height), {inverted("orchard.txt line 1")}), lower));
  };
  auto recording = editor(18).print(frame(0, 3, "orchard.log line 1")).wait(2s);
  recording.print(frame(3, 3, "orchard.log line 4")).wait(2s).print(frame(3, 4, "all of it")).wait(2s);
  CHECK(times("orchard.txt", recording) == 0);
}

TEST_CASE("an upright wall that is dragged keeps its panes") {
  const bool is_drawn_first = GENERATE(false, true);
  auto recording = divided_screen();
  for (int col = 38; col > 28; col -= 2) {
    for (int row = 0; is_drawn_first && row < 6; ++row) recording.print(fmt::format("\x1b[{};{}H│", row + 1, col + 1));
    recording.wait(1ms).print(side_by_side(col, 2)).wait(100ms);
  }
  CHECK(clean_text(recording.wait(1s)) == joined(grove(0, 8)) + joined(plants(0, 6, " jam")));
}

TEST_CASE("a wall does not move to one of a table's lines") {
  Rows rows = plants(8, 6, "");
  for (std::string& row : rows) row = fmt::format("{0:20}│{0:30}│{0}", row);
  CHECK_THAT(clean_text(divided_screen().print(paint(rows)).wait(1s)), Catch::EndsWith(joined(rows)));
}

TEST_CASE("a level wall that is dragged keeps its panes, and their last rows are no footers") {
  const auto frame = [](int height) {
    const Rows lower = with_height(plants(0, 4, " is boiled down to jam"), 15 - height);
    return paint(stacked(stacked(grove(10 - height, height), {kRule}), lower));
  };
  auto recording = fullscreen(16).print(frame(10)).wait(1s).print("\x1b[12;16r\x1b[5S\x1b[r" + frame(10)).wait(1s);
  for (const int height : {9, 8, 7, 6}) recording.print(frame(height)).wait(200ms);
  const std::string text = clean_text(recording.print(paint(with_height({"done"}, 16))).wait(1s));
  CHECK_THAT(text, Catch::Contains(joined(grove(0, 10))));
  CHECK(times("juniper", text) == 1);
  CHECK(times(kRule, text) == 0);
}

}  // namespace castdedup::testing
