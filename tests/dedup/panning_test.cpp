// Editors and pagers that scroll sideways.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "text/unicode.hpp"
#include "verify/checking.hpp"

namespace castdedup::testing {
namespace {

constexpr std::size_t kPanWidth = 40;
constexpr std::string_view kLongSentence =
    "the quick brown fox jumps over a lazy dog, and then five boxing wizards jump quickly past my jugs";

Rows wide_table(int first = 0, int count = 6) {
  Rows rows;
  for (const std::string& name : plants(first, count, ""))
    rows.push_back(fmt::format("{0:8} | {0} grows in the orchard | {0} is made into jam | {0} too", name));
  return rows;
}

/// What a screen shows of some rows, with a mark at the end of each that is cut off.
Rows seen_from(std::size_t offset, Rows rows, bool has_marks = true, bool has_numbers = false) {
  for (int number = 0; std::string & row : rows) {
    row = (has_numbers ? fmt::format("{:2} ", ++number) : "") + row.substr(std::min(offset, row.size()));
    if (row.size() >= kPanWidth) row = row.substr(0, kPanWidth - 1) + (has_marks ? ">" : row.substr(kPanWidth - 1, 1));
  }
  return rows;
}

/// A full row must not be erased behind its end.
std::string paint_full(const Rows& rows) {
  std::string bytes;
  for (int place = 0; const std::string& row : rows) bytes += go_to(place++) + "\x1b[K" + row;
  return bytes;
}

Recording& show_table(Recording& recording, const Rows& rows) {
  return recording.clear().print(paint_full(rows) + go_to(6) + ":").wait(2s);
}

std::string cursor_at(int row, std::size_t col) {
  return fmt::format("\x1b[{};{}H", row + 1, col + 1);
}

/// An editor with the start of a long line in its top row, and the cursor in that.
Recording editor_of(std::string_view line, std::size_t col = 0) {
  const Rows text = stacked(seen_from(0, {std::string(line)}), grove(0, 7));
  return editor(9).print(paint_full(text) + cursor_at(0, col)).wait(2s);
}

}  // namespace

TEST_CASE("the parts of a table that a pager scrolls sideways through are joined") {
  const bool has_marks = GENERATE(true, false);
  auto recording = fullscreen(7);
  for (const std::size_t offset : {0, 20, 40, 20, 0}) show_table(recording, seen_from(offset, wide_table(), has_marks));
  const Document document = clean_document(recording.print("\r\x1b[K").print(kLeave));
  CHECK_THAT(text_of(document), Catch::Contains(joined(wide_table())));
  CHECK(times("apple ", text_of(document)) == 4);
  CHECK(verified(document, recording).invented.empty());
  CHECK(missing_from(document, recording).empty());
}

TEST_CASE("joined lines stay whole, and come once, when their starts are shown again") {
  auto recording = fullscreen(7);
  for (const std::size_t offset : {0, 20, 40, 0}) show_table(recording, seen_from(offset, wide_table()));
  show_table(recording, seen_from(0, wide_table(6)));
  const std::string text = clean_text(show_table(recording, seen_from(0, wide_table())));
  CHECK_THAT(text, Catch::Contains(joined(wide_table())));
  CHECK(times("apple    |", text) == 1);
}

TEST_CASE("lines are compared whole again once a shell has waited, but an editor's bar is no prompt") {
  const auto copies = [](std::string_view shade) {
    auto recording = editor(7);
    for (const std::size_t offset : {0, 20, 40}) show_table(recording, seen_from(offset, wide_table()));
    recording.clear().print(paint(grove(8, 6)) + fmt::format("{0}{1}{2:39}{0}$ \x1b[m", go_to(6), shade, "")).wait(2s);
    return times("banana   |", show_table(recording, seen_from(0, wide_table())));
  };
  CHECK(copies("") == 2);
  CHECK(copies("\x1b[7m") == 1);
}

TEST_CASE("a part is not joined to rows that it does not overlap, or whose overlap differs") {
  const auto is_joined = [](std::size_t offset, const Rows& rows) {
    auto recording = fullscreen(7);
    show_table(show_table(recording, seen_from(0, wide_table())), seen_from(offset, rows));
    return times("apple    | apple grows in the orchard | a", recording) > 0;
  };
  CHECK(is_joined(30, wide_table()));
  CHECK_FALSE(is_joined(40, wide_table()));
  CHECK_FALSE(is_joined(10, stacked(wide_table(0, 2), wide_table(8, 4))));
}

TEST_CASE("rows that move left while the cursor is hidden are not joined") {
  auto recording = fullscreen(7).print(kHideCursor);
  show_table(show_table(recording, seen_from(0, wide_table())), seen_from(20, wide_table()));
  CHECK(times("apple    | apple grows in the orchard | a", recording) == 0);
}

TEST_CASE("a line that is typed beyond the edge is whole, and so is the text that has moved with it") {
  const bool has_numbers = GENERATE(true, false);
  const std::size_t gutter = has_numbers ? 3 : 0;
  const auto text_with = [](std::size_t keys) {
    return stacked({"/*", " *", std::string(kLongSentence.substr(0, keys)), "}"}, grove(0, 4));
  };
  auto recording = editor(9).print(paint_full(seen_from(0, text_with(0), false, has_numbers))).wait(2s);
  for (std::size_t keys = 1; keys <= kLongSentence.size(); ++keys) {
    const std::size_t offset = std::max(gutter + keys, kPanWidth - 1) - (kPanWidth - 1);
    recording.print(paint_full(seen_from(offset, text_with(keys), false, has_numbers)));
    recording.print(cursor_at(2, gutter + keys - offset)).wait(100ms);
  }
  recording.wait(2s).print(paint_full(seen_from(0, text_with(kLongSentence.size()), false, has_numbers)) + go_to(3));
  const Document document = clean_document(recording.wait(2s).clear().print(kLeave));
  CHECK(times(kLongSentence, text_of(document)) == 1);
  CHECK(times("the quick", text_of(document)) == 1);
  CHECK(times("in the orchard", text_of(document)) == 4);
  CHECK(missing_from(document, recording).empty());
}

TEST_CASE("a line that alone moves as it is typed is whole, and its status line is not joined") {
  auto recording = editor(9).print(paint(stacked(stacked({""}, grove(0, 7)), {"column 0"})) + go_to(0)).wait(2s);
  for (std::size_t keys = 1; keys <= kLongSentence.size(); ++keys) {
    const std::size_t offset = keys < 39 ? 0 : (keys - 7) / 32 * 32;
    std::string row(kLongSentence.substr(offset, keys - offset));
    if (offset > 0) row.front() = '<';
    recording.print(fmt::format("{}column {}\x1b[H\x1b[K{}", go_to(8), keys, row)).wait(100ms);
  }
  const Document document = clean_document(recording.clear().print(kLeave));
  CHECK_THAT(text_of(document), Catch::StartsWith(fmt::format("{}\n{}", kLongSentence, joined(grove(0, 7)))));
  CHECK(times("  ", text_of(document)) == 0);
  CHECK(missing_from(document, recording).empty());
}

TEST_CASE("a status line that changes as the text moves is not joined") {
  auto recording = editor(7);
  for (const std::size_t offset : {0, 20}) {
    const std::string status = fmt::format("{:30}{:2} left", "garden.txt", offset);
    recording.print(paint_full(stacked(seen_from(offset, wide_table()), {status})) + cursor_at(2, 35)).wait(2s);
  }
  CHECK(times("apple    | apple grows in the orchard | a", recording) == 1);
  CHECK(times(" left", recording) == 1);
}

TEST_CASE("another line that comes to the cursor is no edit of one that has moved") {
  const std::string line(kLongSentence.substr(0, 56));
  const Rows text = stacked(stacked(grove(0, 3), seen_from(0, {line})), grove(3, 4));
  auto recording = editor(9).print(paint_full(text) + go_to(3)).wait(2s);
  recording.print("\x1b[K<" + line.substr(20)).wait(2s).print("\r\x1b[Kplums are ripe\r").wait(2s);
  CHECK(times("\nplums are ripe\n", recording) == 1);
}

TEST_CASE("a line that moves on just after a blank is whole") {
  auto recording = editor(9).print(paint(stacked({std::string(kLongSentence.substr(0, 37))}, grove(0, 7))) + go_to(0));
  recording.wait(2s).print("the quick brown fox jumps over a lazy ").wait(100ms).print("\r\x1b[K<zy d").wait(100ms);
  CHECK(times("the quick brown fox jumps over a lazy dog", recording.type("og")) == 1);
}

TEST_CASE("a line that moves alone as the cursor jumps to its end stays whole, and so does the next") {
  const Rows table = wide_table(0, 2);
  const auto screen = [&](int moved) {
    Rows rows = seen_from(0, table);
    if (moved >= 0) rows[moved] = "<" + table[moved].substr(20, 38);
    return paint_full(stacked(rows, grove(4, 6))) + (moved < 0 ? go_to(4) : cursor_at(moved, 30));
  };
  auto recording = editor(9);
  for (const int moved : {-1, 0, 1, -1}) recording.print(screen(moved)).wait(2s);
  CHECK_THAT(clean_text(recording),
             Catch::StartsWith(joined(stacked({table[0].substr(0, 58), table[1].substr(0, 58)}, grove(4, 6)))));
}

TEST_CASE("a line that moves too far to overlap keeps both parts, if marks show that") {
  const auto text_after = [](std::string_view mark) {
    const Rows start = seen_from(0, {std::string(kLongSentence)});
    auto recording = editor(9).print(paint_full(stacked(start, grove(0, 7))) + go_to(0)).wait(2s);
    for (int visit = 0; visit < 2; ++visit) {
      recording.print(paint_full({fmt::format("{}past my jugs", mark)})).wait(2s);
      recording.print(paint_full(start) + go_to(0)).wait(2s);
    }
    return clean_text(recording);
  };
  CHECK_THAT(text_after("<"), Catch::StartsWith("the quick brown fox jumps over a lazy d><past my jugs\napple"));
  CHECK_THAT(text_after(""), Catch::StartsWith("the quick brown fox jumps over a lazy d>\napple"));
}

TEST_CASE("the top row of a table stays joined, though it looks as if a hint lay over its corner") {
  Rows table = stacked({fmt::format("{:42}and makes a jam", "apple grows in the old orchard")}, wide_table(1, 5));
  for (std::string& row : table) row.resize(57);
  auto recording = fullscreen(7);
  const auto show = [&](const Rows& rows) { recording.print(paint_full(rows) + go_to(6) + ":").wait(2s); };
  for (const std::size_t offset : {0, 20, 0}) show(seen_from(offset, table, false));
  show(plants(8, 6, " is a tree that bears no fruit"));
  show(seen_from(0, table, false));
  CHECK(times(table.front(), recording.print(kLeave)) == 1);
}

TEST_CASE("a screen that is cleared, and painted slowly, can still be the next part") {
  auto recording = fullscreen(7);
  show_table(recording, seen_from(0, wide_table()));
  recording.clear().wait(10ms);
  CHECK(times("apple    | apple grows in the orchard | a", show_table(recording, seen_from(20, wide_table()))) == 1);
}

TEST_CASE("a joined line stays, though a later page lacks it") {
  const std::string line(kLongSentence.substr(0, 56));
  auto recording = editor(9).print(joined(grove(0, 12))).wait(2s);
  recording.print(go_to(3) + "\x1b[L" + line.substr(0, 39) + ">" + go_to(3)).wait(2s);
  recording.print("\x1b[K<" + line.substr(20)).wait(2s);
  CHECK(times(line, recording.print(paint(stacked(grove(3, 8), {":"}))).wait(2s).print(kLeave)) == 1);
}

TEST_CASE("a long line whose start is deleted has not scrolled") {
  const std::string line(kLongSentence);
  const std::size_t col = GENERATE(0, 20);
  auto recording = editor(9).print(paint_full(stacked(seen_from(0, {line}), grove(0, 7))) + cursor_at(0, col));
  recording.wait(2s).print(paint_full(seen_from(4, {line})) + cursor_at(0, col)).wait(2s);
  CHECK_THAT(clean_text(recording), Catch::StartsWith("quick brown"));
}

TEST_CASE("three long rows that lose their starts amid more that stand have not scrolled") {
  const auto is_joined = [](int standing) {
    const auto screen = [&](std::size_t offset) {
      return paint_full(stacked(seen_from(offset, wide_table(0, 3)), grove(4, standing))) + go_to(8);
    };
    return times("apple    | apple grows in the orchard | a", editor(9).print(screen(0)).wait(2s).print(screen(8))) > 0;
  };
  CHECK(is_joined(2));
  CHECK_FALSE(is_joined(3));
}

TEST_CASE("text that moves a little, and brings the cursor to its start, has lost its indent") {
  const auto is_joined = [](std::size_t offset, int row_before) {
    auto recording = editor(9).print(paint_full(seen_from(0, wide_table())) + go_to(row_before)).wait(2s);
    recording.print(paint_full(seen_from(offset, wide_table())) + go_to(0)).wait(2s);
    return times("apple    | apple grows in the orchard | a", recording) > 0;
  };
  CHECK_FALSE(is_joined(13, 5));
  CHECK(is_joined(14, 5));
  CHECK(is_joined(13, 0));
}

TEST_CASE("a short overlap joins a line only if the cursor has stepped there") {
  const auto line_after = [](std::size_t col) {
    auto recording = editor_of("one pear, two plums, three figs, one pear, four limes", col);
    return clean_text(recording.print("\r\x1b[K<one peach" + cursor_at(0, 7)).wait(2s));
  };
  CHECK_THAT(line_after(29), Catch::StartsWith("one pear, two plums, three figs, one peach\n"));
  CHECK_THAT(line_after(28), Catch::StartsWith("one pear, two plums, three figs, one pe><one peach\n"));
}

TEST_CASE("a line whose end was in sight stays as it is when the cursor jumps there") {
  const std::string line(kLongSentence.substr(0, 39));
  auto recording = editor_of(line).print("\x1b[K<" + line.substr(33)).wait(2s);
  CHECK(clean_text(recording) == joined(stacked({line}, grove(0, 7))));
}

TEST_CASE("a part is not put behind one that is further on") {
  auto recording = editor_of(kLongSentence).print("\x1b[K<past my jugs").wait(2s);
  recording.print(paint_full(seen_from(0, {std::string(kLongSentence)})) + go_to(0)).wait(2s);
  const std::string text = clean_text(recording.print("\x1b[K<five boxing wizards").wait(2s));
  CHECK(times("><past my jugs\n", text) == 1);
  CHECK(times("five boxing wizards", text) == 1);
}

TEST_CASE("a line whose end is deleted until it moves back has its last form") {
  auto recording = editor_of(kLongSentence.substr(0, 38), 38).print("\r\x1b[K<azy dog").wait(2s);
  recording.print("\b\b\x1b[K").wait(100ms).print("\r\x1b[K").print(kLongSentence.substr(0, 37)).wait(100ms);
  CHECK(clean_text(recording.type("!")) == joined(stacked({"the quick brown fox jumps over a lazy!"}, grove(0, 7))));
}

TEST_CASE("wide characters that an edge cuts in two are joined whole") {
  Rows table;
  for (const std::string& name : plants(0, 6, ""))
    table.push_back(name + " 春夏秋冬東西南北山川草木花鳥風月天地日星雨雪雲霧朝昼夕夜");
  const int step = GENERATE(1, 7, 10);
  auto recording = fullscreen(7);
  for (int offset = 0; offset < 24 + step; offset += step) {
    Rows rows;
    for (const std::string& row : table) {
      rows.emplace_back(slice_columns(Line(row), offset, offset + 39).text());
      if (text_width(row) > offset + 39) rows.back() += '>';
    }
    show_table(recording, rows);
  }
  CHECK_THAT(clean_text(recording), Catch::StartsWith(joined(table)));
}

TEST_CASE("lines that differ only beyond the edge are no copies of each other") {
  const auto paths = [](int first) {
    Rows rows = plants(first, 6, ".txt");
    for (std::string& row : rows) row.insert(0, "/the/way/through/the/orchard/to/each/tree/");
    return rows;
  };
  auto recording = fullscreen(7);
  for (const int first : {0, 6}) {
    for (const std::size_t offset : {0, 20}) show_table(recording, seen_from(offset, paths(first)));
    show_table(recording, grove(first, 6));
  }
  CHECK_THAT(clean_text(recording), Catch::Contains(joined(paths(0))) && Catch::Contains(joined(paths(6))));
}

TEST_CASE("a short row at the foot is no footer for standing while the others are joined") {
  const Rows table = stacked(wide_table(0, 5), {"the last of them all is a short line"});
  auto recording = fullscreen(7);
  for (const std::size_t offset : {0, 10, 20, 30}) show_table(recording, seen_from(offset, table));
  CHECK(times(table.back(), show_table(recording, grove(8, 6))) == 1);
}

TEST_CASE("a joined line whose end is deleted after a page turn has its last form") {
  auto recording = editor_of(kLongSentence.substr(0, 56)).print("\x1b[K<").print(kLongSentence.substr(20, 36)).wait(2s);
  const auto show = [&](const Rows& rows) { recording.print(paint_full(rows) + cursor_at(0, 30)).wait(2s); };
  const Rows text = stacked(seen_from(0, {std::string(kLongSentence)}), grove(0, 7));
  for (const Rows& rows : {text, plants(8, 8, " is made into jam"), text}) show(rows);
  CHECK(times("jumps over\n", recording.print("\x1b[K").wait(2s)) == 1);
}

TEST_CASE("a line whose indent is out of sight does not replace the one that was joined") {
  const Rows text = stacked(stacked(grove(0, 3), {"    " + std::string(kLongSentence.substr(0, 51))}), grove(3, 2));
  Rows shifted = text;
  shifted[3].erase(0, 4);
  auto recording =
      editor(7).print(paint(grove(0, 2))).wait(2s).print(paint_full(seen_from(0, shifted, false))).wait(2s);
  show_table(recording, grove(8, 6));
  for (const std::size_t offset : {0, 10, 20}) show_table(recording, seen_from(offset, text, false));
  CHECK(times(text[3], recording) == 1);
}

TEST_CASE("the far end of a joined line is no later form of it") {
  const std::string line(kLongSentence.substr(0, 56));
  const auto screen = [](const std::string& row) {
    return paint_full(stacked(stacked(grove(0, 4), seen_from(0, {row})), grove(4, 4))) + cursor_at(4, 30);
  };
  auto recording = editor(9).print(paint(grove(0, 2))).wait(2s);
  recording.print(screen(line)).wait(2s).print(screen("<" + line.substr(19))).wait(2s);
  recording.print(paint_full(plants(7, 9, " is made into jam"))).wait(2s).print(screen("<" + line.substr(19))).wait(2s);
  CHECK(times(line, recording) == 1);
}

TEST_CASE("lines that one window has joined are those that another shows cut off") {
  const auto screen = [](std::size_t offset, const Rows& lower, int place) {
    const auto status = [](int number) { return fmt::format("\x1b[7m{:39}\x1b[m", fmt::format("garden {}", number)); };
    return paint_full(
               stacked(stacked(seen_from(offset, wide_table(0, 5)), {status(1)}), stacked(lower, {status(place)}))) +
           cursor_at(0, 35);
  };
  auto recording = editor(12).print(screen(0, grove(6, 5), 2)).wait(2s).print(screen(0, grove(11, 5), 3)).wait(2s);
  for (const std::size_t offset : {20, 40}) recording.print(screen(offset, grove(11, 5), 3)).wait(2s);
  recording.print(screen(40, seen_from(0, wide_table(0, 5)), 4)).wait(2s);
  CHECK(times(wide_table()[1], recording) == 1);
  CHECK(times("banana   |", recording) == 1);
}

TEST_CASE("lines that fall off the foot stay, though one of them had moved sideways") {
  const auto screen = [](int first) {
    Rows text = stacked({"the title of the editor"}, grove(first, 9));
    if (first > 0) text[5] = seen_from(0, {std::string(kLongSentence)}).front();
    return paint_full(
        stacked(text, {"", "press one key for some help with others", "and another to leave the editor"}));
  };
  auto recording = editor(13).print(screen(0) + go_to(5)).wait(2s).print(screen(7) + go_to(5)).wait(2s);
  recording.print("\x1b[K<past my jugs").wait(2s).print(screen(0) + go_to(5)).wait(2s);
  CHECK(times("mango", recording) == 1);
}

TEST_CASE("a command that scrolls sideways does not bring the shell's screen again") {
  auto recording = editor(9).print("$ ").wait(2s).type("ls\n").print(joined(grove(0, 3)) + "$ ").wait(2s);
  recording.print(std::string(kLongSentence.substr(0, 36))).wait(100ms).print("\r\x1b[K< a lazy dog").wait(100ms);
  recording.print("\n$ ").wait(2s).type("ls jams\n").print(joined(plants(0, 4, " jam")) + "$ ").wait(2s);
  CHECK(times("apple grows", recording) == 1);
  CHECK(times("lazy dog", recording) == 1);
}

}  // namespace castdedup::testing
