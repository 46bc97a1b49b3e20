// Editors, lists and tables: programs whose text fills the screen, and is covered, divided or selected in place.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "verify/checking.hpp"

namespace castdedup::testing {
namespace {

Rows menu(std::size_t height) {
  const Rows items = {"quit", "write", "reload", "split"};
  return {items.begin(), items.begin() + static_cast<std::ptrdiff_t>(height)};
}

/// The status line of a table counts the selected row, and so changes while the columns stand.
std::string table(int selected, int first = 0) {
  Rows rows;
  for (const std::string& name : plants(first, 7, "")) rows.push_back(fmt::format("{:20}│ {} jam", name, name));
  return paint(stacked(rows, {fmt::format("row {}", selected)}));
}

/// An editor has split its screen, and new text comes in some rows of each window. The upper status line may count it.
std::string split_editor(std::string_view upper_status, int upper_news, int lower_news = 0, bool counts = true) {
  const auto window_with = [](int news, std::string_view ending) {
    return stacked(plants(5, news, ending), plants(news, 5 - news, ending));
  };
  const auto screen = [&](int upper, int lower) {
    return paint(stacked(
        stacked(window_with(upper, " tree"), {inverted(fmt::format("{} {}", upper_status, counts ? upper : 0))}),
        stacked(window_with(lower, " jam"), {inverted("pantry.txt line 1 of the buffer 0")})));
  };
  return clean_text(editor(12).print(screen(0, 0)).wait(2s).print(screen(upper_news, lower_news)));
}

}  // namespace

TEST_CASE("a table is not divided, though its status line changes while it stands") {
  auto recording = fullscreen(8).print(kHideCursor);
  for (int selected = 1; selected <= 5; ++selected) recording.print(table(selected)).wait(1s);
  const std::string text = clean_text(recording.print(table(9, 7)));
  for (const std::string& name : plants(0, 14, "")) CHECK(times(fmt::format("{:20}│ {} jam", name, name), text) == 1);
}

TEST_CASE("a status line like the one at the foot is a wall, once most of one side has changed and the other stands") {
  constexpr std::string_view kStatus = "garden.txt line 1 of the buffer";
  CHECK(times(kStatus, split_editor(kStatus, 3)) == 0);
  CHECK(times(kStatus, split_editor(kStatus, 5, 2)) == 0);
  CHECK(times(kStatus, split_editor(kStatus, 2)) > 0);
  CHECK(times(kStatus, split_editor(kStatus, 5, 0, false)) > 0);
  CHECK(times(kStatus, split_editor(kStatus, 5, 3)) > 0);
}

TEST_CASE("a status line unlike the one at the foot is a wall if it tells a new place, even beside a selection") {
  const auto is_wall = [](std::string_view later_status, std::string_view selection) {
    const auto screen = [&](std::string_view status, int first) {
      const std::string selected = fmt::format("{}{:40}\x1b[m", selection, "elder tree");
      return paint(stacked(stacked(plants(0, 4, " tree"), {selected, inverted(status)}),
                           stacked(plants(first, 5, " jam"), {inverted(fmt::format("line {}", first))})));
    };
    auto recording = editor(12).print(screen("list of trees, 1 of 5", 0)).wait(2s).print(screen(later_status, 5));
    return times("list of trees", recording.wait(2s)) == 0;
  };
  CHECK(is_wall("list of trees, 2 of 5", ""));
  CHECK(is_wall("list of trees, 2 of 5", "\x1b[42m"));
  CHECK_FALSE(is_wall("list of trees, 2 of 5", "\x1b[7m"));
  CHECK_FALSE(is_wall("list of trees, 1 of 5", ""));
  CHECK_FALSE(is_wall("list of trees, and their jams", ""));
}

TEST_CASE("an upright line is a wall once the side with the cursor is turned, unless the other says the same again") {
  const auto is_wall = [](const Rows& left, std::string_view cursor) {
    const auto screen = [&](int first) {
      Rows rows = plants(first, 10, " jam");
      for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = fmt::format("{:20}│{}", left[row], rows[row]);
      return paint(stacked(rows, {fmt::format("line {}", first), ""})) + std::string(cursor);
    };
    return times("│", editor(12).print(screen(0)).wait(2s).print(screen(6)).wait(2s)) == 0;
  };
  CHECK(is_wall(plants(0, 10, " tree"), "\x1b[2;25H"));
  CHECK_FALSE(is_wall(plants(0, 10, " tree"), "\x1b[2;5H"));
  CHECK_FALSE(is_wall(plants(0, 10, " tree"), "\x1b[12;25H"));
  CHECK_FALSE(is_wall(Rows(10, "fruit"), "\x1b[2;25H"));
}

TEST_CASE("a screen that is cleared as soon as its wall is drawn is not lost") {
  const auto screen = [](const std::string& ending, int first) {
    return paint(stacked(stacked(plants(0, 5, ending), {inverted("list of jams 99")}),
                         stacked(plants(first, 5, " jam"), {inverted(fmt::format("list of jams {}", first))})));
  };
  auto recording = editor(12).print("loading").wait(2s).clear().print(screen(" has been felled", 0)).wait(30ms);
  recording.clear().print(screen(" tree", 0));
  recording.wait(2s).print(screen(" tree", 5)).wait(2s).print(screen(" tree", 10)).wait(2s);
  const Document document = clean_document(recording);
  CHECK(times("jams 99", text_of(document)) == 0);
  CHECK(missing_from(document, recording).empty());
}

TEST_CASE("shaded rows of text are no status lines, if they come close together or are turned with the rest") {
  const int every = GENERATE(3, 5);
  const auto page = [&](int first, int turned) {
    Rows rows = stacked(grove(first, turned), grove(turned, 11 - turned));
    for (int row = 10; row > 0; row -= every)
      *(rows.begin() + row) = inverted(fmt::format("frost warning {} of {}", row, first));
    return paint(stacked(rows, {":"}));
  };
  auto recording = fullscreen(12).print(page(0, 11)).wait(2s).print(every == 3 ? page(11, 4) : page(5, 11));
  CHECK(times(every == 3 ? "frost warning 4" : "frost warning 5", recording.wait(2s).print(kLeave)) > 0);
}

TEST_CASE("a table is not divided, though one column changes with its clock") {
  auto recording = fullscreen(8).print(kHideCursor);
  for (int refresh = 0; refresh < 4; ++refresh) {
    Rows rows = plants(0, 7, "");
    for (std::string& row : rows) row = fmt::format("{:20}│ {} kg", row, 10 * refresh);
    recording.print(paint(stacked(rows, {fmt::format("updated 12:00:0{}", refresh)}))).wait(1s);
  }
  CHECK_THAT(clean_text(recording.print(kLeave)), Catch::Contains(fmt::format("{:20}│ 30 kg", "apple")));
}

TEST_CASE("two like status lines side by side prove the line above them, as one of them changes") {
  const auto text = [](std::string_view right_status, int moves) {
    Rows rows;
    for (const std::string& name : plants(0, 7, "")) rows.push_back(fmt::format("{:20}│{} jam", name, name));
    auto recording = editor(8).print(paint(rows));
    for (int line = 0; line <= moves; ++line)
      recording.print(paint_from(7, {inverted(fmt::format("pantry.txt line {:<5}{}", line, right_status))})).wait(1s);
    return clean_text(recording.print(kLeave));
  };
  CHECK_THAT(text("pantry.txt line 40", 2), Catch::Contains(joined(plants(0, 7, " jam"))));
  CHECK_THAT(text("pantry.txt line 40", 0), Catch::Contains("│apple jam"));
  CHECK_THAT(text("seven kinds in all", 2), Catch::Contains("│apple jam"));
}

TEST_CASE("pages that are turned in the lower half, above a short prompt, all stay") {
  auto recording = editor(12).print(paint(grove(0, 11)) + go_to(0)).wait(2s);
  for (const int first : {0, 5, 10})
    recording.print(paint_from(6, stacked(plants(first, 5, " is made into jam"), {":"}))).wait(6s);
  const std::string text = clean_text(recording.print(kLeave));
  for (const std::string& row : stacked(grove(0, 11), plants(0, 15, " is made into jam"))) CHECK(times(row, text) > 0);
}

TEST_CASE("three rows that came with the text above them stay when they are covered") {
  const auto keeps_last_row = [](std::size_t covered, Time stood, Time apart = {}) {
    auto recording = editor(16).print(kHideCursor).print(paint(grove(0, 11))).wait(apart);
    recording.print(paint_from(11, grove(11, 4)) + go_to(0)).wait(stood);
    recording.print(paint_from(15 - static_cast<int>(covered), menu(covered)) + go_to(0)).wait(1s);
    return times("olive", recording.print(kLeave)) > 0;
  };
  CHECK(keeps_last_row(3, 1s));
  CHECK(!keeps_last_row(2, 1s));
  CHECK(!keeps_last_row(3, 999ms));
  CHECK(!keeps_last_row(4, 1s, 1s));
}

TEST_CASE("rows that a scroll has brought stay when they are covered") {
  constexpr int kStanding = 9;
  auto recording = editor(kStanding + 4).print(kHideCursor).print(paint(grove(0, kStanding + 3)) + go_to(0)).wait(2s);
  recording.print(fmt::format("\x1b[1;{}r\x1b[3S\x1b[r", kStanding + 3));
  recording.print(paint_from(kStanding, grove(kStanding + 3, 3)) + go_to(0)).wait(2s);
  recording.print(paint_from(kStanding, menu(3)) + go_to(0));
  CHECK(times(joined(grove(kStanding + 3, 3)), recording) == 1);
}

TEST_CASE("three lines that came with the text above them stay, though it comes back with other text beneath") {
  const auto keeps_last_line = [](int covered) {
    const Rows last_page = stacked(plants(0, 2 + covered, " is made into jam"), Rows(5));
    auto recording = editor(12).print(kHideCursor).print(paint(grove(0, 8))).wait(2s);
    recording.print(paint(last_page)).wait(2s).print(paint(grove(0, 8))).wait(2s);
    recording.print(paint(stacked(grove(2, 6), plants(0, 2, " is made into jam")))).wait(2s);
    recording.print(paint_from(8, {"a second window opens beneath it"}));
    return times(plants(1 + covered, 1, " is made into jam").front(), recording) > 0;
  };
  CHECK(keeps_last_line(3));
  CHECK(!keeps_last_line(2));
}

TEST_CASE("a list scrolls beside a short sidebar, on either side") {
  const bool is_left = GENERATE(true, false);
  const auto screen = [&](int first) {
    const Rows sidebar = {"docs", "music", "notes", "photos", "", "", "", "", "", ""};
    Rows rows = grove(first, 10);
    for (std::size_t row = 0; row < rows.size(); ++row)
      rows[row] =
          is_left ? fmt::format("{:8}{}", sidebar[row], rows[row]) : fmt::format("{:32}{}", rows[row], sidebar[row]);
    return paint(rows);
  };
  auto recording = fullscreen(10).print(kHideCursor).print(screen(0));
  for (const int first : {1, 2, 4}) recording.wait(1s).print(screen(first));
  const std::string text = clean_text(recording);
  for (const std::string& row : grove(0, 14)) CHECK(times(row, text) == 1);
  recording.wait(1s).print(paint(stacked({"docs    a list of other things"}, plants(0, 9, " jam"))));
  for (const std::string& row : grove(0, 14)) CHECK(times(row, recording) == 1);
}

TEST_CASE("a scroll goes on beside a sidebar past blank and short lines") {
  const Rows code = stacked({"int first_function() {", "}", "", "int second_function() {", ""}, grove(0, 10));
  const Rows sidebar = {"docs", "music", "notes", "photos", "videos", "", "", "", "", ""};
  auto recording = fullscreen(10).print(kHideCursor);
  for (std::size_t first = 0; first <= 5; ++first) {
    Rows rows;
    for (const std::string& name : sidebar) rows.push_back(fmt::format("{:8}{}", name, code[first + rows.size()]));
    recording.print(paint(rows)).wait(1s);
  }
  for (const std::string& line : code) CHECK((line.empty() || times(line, recording) == 1));
}

TEST_CASE("what a search finds as it is typed is text, once the cursor has left its prompt") {
  const std::string leave = GENERATE("", "\x1b[2K\x1b[?25l");
  auto recording = editor(8).print(paint(grove(0, 7)) + go_to(0)).wait(2s);
  const auto search = [&](const Rows& found) {
    recording.print(go_to(7) + "\x1b[?25h\x1b[Ksearch:").wait(200ms).type("ab").wait(200ms);
    recording.print(paint(stacked(found, {"search:abc"}))).wait(400ms).print(leave + go_to(3)).wait(2s);
  };
  search(grove(4, 7));
  search(plants(0, 7, " jam"));
  CHECK_THAT(clean_text(recording), Catch::Contains(joined(grove(0, 11))));
}

TEST_CASE("what a search has scrolled to is text, once its prompt is erased") {
  auto recording = editor(8).print(paint(grove(0, 7)) + go_to(7) + "search:").wait(2s).type("ab").wait(200ms);
  recording.print(paint(stacked(grove(4, 7), {"search:abc"}))).wait(400ms).print("\x1b[2K\x1b[?25l").wait(2s);
  CHECK_THAT(clean_text(recording.print(paint(plants(0, 7, " jam"))).wait(2s)), Catch::Contains(joined(grove(0, 11))));
}

TEST_CASE("a shell's list of suggestions is still a menu once its line is erased") {
  auto recording = agent(40, 8).print("$ ").wait(2s).type("ab");
  recording.print("c\x1b\x37\n" + joined(grove(0, 3)) + "\x1b\x38").wait(2s).print("\r\x1b[K").wait(2s);
  CHECK(times("orchard", recording.print("\x1b[J" + joined(plants(4, 2, " jam")) + "$ ").wait(2s)) == 0);
}

TEST_CASE("a prompt that is erased just after a key is no more typing, though the cursor keeps its place") {
  auto recording = editor(8).print(paint(grove(0, 7)) + go_to(0)).wait(2s);
  recording.print(go_to(7) + "search:").wait(2s).type("ab").wait(100ms);
  recording.print(paint(stacked(plants(0, 7, " jam"), {"search:abc"}))).wait(100ms).print("\x1b[2K").wait(2s);
  CHECK(times(" jam", recording.print(paint(grove(8, 7))).wait(2s).print(kLeave)) == 7);
}

TEST_CASE("a top row that has been edited is no hint") {
  auto recording = editor(8).print(lines(1, 14)).wait(2s).print(paint(plants(0, 7, " is made into jam"))).wait(2s);
  recording.print(paint(window(6, {"line of the text 11", "line of the text 12"})) + go_to(0)).wait(2s);
  recording.print("\x1b[@!").wait(2s).print(kLeave);
  CHECK(times("text 6\n", recording) == 1);
}

TEST_CASE("a selected row at the foot of a list is text, whether a scroll or a turn has brought it") {
  const int step = GENERATE(1, 7);
  const auto list = [](int first) {
    Rows rows = grove(first, 7);
    if (first > 0) rows.back() = inverted(rows.back());
    return paint(stacked(rows, {inverted("16 plants")}));
  };
  auto recording = fullscreen(8).print(kHideCursor).print(list(0)).wait(2s).print(list(step)).wait(2s);
  const std::string text = clean_text(recording.print(paint(plants(0, 8, " jam"))));
  CHECK(times(grove(step + 6, 1).front(), text) == 1);
  CHECK(times("16 plants", text) == 0);
}

TEST_CASE("the last row is no hint if text has scrolled through it") {
  auto recording = editor(8).print(paint(grove(0, 8)) + go_to(3)).wait(2s);
  recording.print(paint(grove(1, 8)) + go_to(3)).wait(2s);
  recording.print("\x1b[H\x1b[L" + paint_from(0, grove(0, 1)) + go_to(3)).wait(2s);
  recording.print(go_to(7) + "\nThe file was not changed.\n");
  CHECK_THAT(clean_text(recording), Catch::Contains(joined(grove(0, 9))));
}

TEST_CASE("a row stays if a status line moves up over it, but not if it is deleted") {
  const auto keeps_last_row = [](const std::string& beneath) {
    auto recording = editor(8).print(kHideCursor).print(paint(stacked(grove(0, 7), {beneath})) + go_to(0)).wait(2s);
    return times("grape", recording.print(paint_from(6, {beneath, ""}) + go_to(0))) == 1;
  };
  CHECK(keeps_last_row(inverted("garden.txt")));
  CHECK_FALSE(keeps_last_row("the last line"));
}

TEST_CASE("a last line stays that is pushed off by three above it, as one is put in at the cursor") {
  const auto keeps_last = [](int pushed, std::string_view mode = "") {
    Rows rows = grove(0, 9);
    const int line = 8 - pushed;
    auto recording =
        editor(10).print(mode).print(paint(stacked(rows, {inverted("notes")})) + go_to(line - 1, 35)).wait(2s);
    rows.insert(rows.begin() + line, "");
    rows.pop_back();
    return times("iris", recording.print(paint(stacked(rows, {"4,1 Top"})) + go_to(line)).wait(2s).print(kLeave)) == 1;
  };
  CHECK(keeps_last(3));
  CHECK_FALSE(keeps_last(2));
  CHECK_FALSE(keeps_last(3, kHideCursor));
}

TEST_CASE("three rows that lose their starts have scrolled sideways, and two are edited") {
  const auto keeps_starts = [](int count) {
    Rows rows = grove(0, 10);
    auto recording = editor(10).print(paint(rows) + go_to(9)).wait(2s);
    for (int row = 0; row < count; ++row) (rows.begin() + row)->erase(0, 1);
    return times("apple", recording.print(paint(rows) + go_to(9)).wait(2s).print(kLeave)) == 1;
  };
  CHECK(keeps_starts(3));
  CHECK_FALSE(keeps_starts(2));
}

TEST_CASE("a row beneath the top that has grown for a glimpse is no hint, though no key was seen") {
  const auto is_kept = [](Time time, int row = 1) {
    auto recording = editor(14).print(kHideCursor).print(paint(grove(0, 14))).wait(2s);
    recording.print(paint(plants(0, 14, " jam"))).wait(2s).print(paint(stacked({"", ""}, grove(2, 12))));
    recording.print(go_to(row) + "my nex").wait(100ms).print("\bw").wait(time);
    return times("my new words", recording.print(" words").wait(2s).print(kLeave)) == 1;
  };
  CHECK(is_kept(300ms));
  CHECK_FALSE(is_kept(290ms));
  CHECK_FALSE(is_kept(300ms, 0));
}

TEST_CASE("a page is no twin of the last because its title has gained a mark") {
  const auto copies = [](std::string_view title) {
    auto recording = editor(14).clear().print(paint(stacked({"notes"}, grove(0, 13))) + go_to(1)).wait(2s);
    return times("damson", recording.print(paint(stacked({std::string(title), "", ""}, grove(0, 11))) + go_to(1)));
  };
  CHECK(copies("notes *") == 1);
  CHECK(copies("other") == 2);
}

TEST_CASE("a row that is wider than its pane stays whole when the pane is divided") {
  auto recording = fullscreen(10, 60).print(kHideCursor);
  // The wall on the right comes first, and the keys run through it.
  for (int step = 0; step < 8; ++step) {
    Rows rows;
    for (int row = 0; row < 9; ++row) {
      const std::string left =
          step < 4 ? "none"
                   : fmt::format("{:12}│{}", plants(step + row, 1, "").front(), plants(row, 1, " pie").front());
      rows.push_back(fmt::format("{:25}│{}", left, plants(std::min(step, 3) + row, 1, " jam").front()));
    }
    rows.emplace_back(step < 5 ? "" : "1Help 2Menu │3View 4Edit 5Copy  6Move  7Make  8Delete");
    recording.print(paint(rows)).wait(2s);
  }
  CHECK(missing_from(clean_document(recording.print(kLeave)), recording).empty());
}

TEST_CASE("a line stays if a prompt opens over it, but not if it is edited away") {
  const auto keeps_line = [](int cursor) {
    auto recording = editor(8).print(joined(grove(0, 15)) + go_to(0)).wait(2s);
    recording.print(paint(grove(0, 8)) + go_to(cursor)).wait(2s).print(paint_from(7, {":"})).wait(2s);
    return times("hazel", recording) == 1;
  };
  CHECK(keeps_line(0));
  CHECK_FALSE(keeps_line(7));
}

TEST_CASE("a last row is no hint for having a typed line in its place") {
  const auto keeps_last_row = [](bool is_typed) {
    auto recording = editor(12).print(paint(grove(0, 12)) + go_to(0)).wait(2s);
    recording.print("\x1b[2J" + paint(stacked(grove(2, 9), {""}))).wait(1s);
    return times("lemon", is_typed ? recording.type(":quit") : recording.print(":quit")) == 1;
  };
  CHECK(keeps_last_row(true));
  CHECK_FALSE(keeps_last_row(false));
}

TEST_CASE("a step down an editor's text enters no line, so a page that comes again is known beyond it") {
  const auto page = [](int first) {
    Rows rows = grove(first, 8);
    for (std::string& row : rows) row.insert(0, fmt::format("{:2} ", ++first));
    return paint(rows) + "\x1b[1;4H";
  };
  auto recording = editor(9).print(page(0)).wait(2s).print(page(8)).wait(2s).print(page(0)).wait(2s);
  CHECK(times("elder", recording.print("\n\x1b[4G").wait(2s).print(kLeave)) == 1);
}

TEST_CASE("a row at the foot of a list does not become a status line when it, or one in the middle, is selected") {
  const std::size_t selected = GENERATE(4, 6);
  const auto list = [](std::size_t marked) {
    Rows rows = grove(0, 7);
    for (std::size_t row = 0; row < rows.size(); ++row)
      rows[row] = fmt::format("\x1b[{}m{:39}\x1b[m", row == marked ? 46 : 44, rows[row]);
    return paint(stacked(rows, {inverted("16 plants")}));
  };
  auto recording = fullscreen(8).print(kHideCursor).print(list(0)).wait(2s).print(list(selected)).wait(2s);
  const std::string text = clean_text(recording.print(paint(plants(0, 8, " jam"))));
  CHECK(times("grape grows", text) == 1);
  CHECK(times("16 plants", text) == 0);
}

}  // namespace castdedup::testing
