// Lines whose numbers change: as one is put in above them, or as the cursor moves.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include <algorithm>
#include <cstdlib>

#include "dedup/key.hpp"
#include "dedup/screens.hpp"
#include "verify/checking.hpp"

namespace castdedup::testing {
namespace {

Rows counted(int first, Rows rows, int step = 1) {
  for (std::string& row : rows) row = fmt::format("{:3} {}", std::exchange(first, first + step), row);
  return rows;
}

/// Each row starts with how far it is from the cursor's, and those above it with a sign.
Rows counted_from(int cursor, Rows rows, std::string_view sign = "") {
  for (int place = 0; std::string & row : rows) {
    row = fmt::format("{}{} {}", place < cursor ? sign : "", std::abs(place - cursor), row);
    ++place;
  }
  return rows;
}

bool has_each_once(const Recording& recording, const Rows& rows) {
  const std::string text = clean_text(recording);
  return std::ranges::all_of(rows, [&](const std::string& row) { return times(row, text) == 1; });
}

/// Whether a page that comes again, one row higher and with quite other numbers, is known.
bool ignores_numbers(Recording recording, const Rows& rows = plants(0, 11, " makes a pie")) {
  recording.print(paint(counted(50, rows)) + go_to(11)).wait(2s);
  recording.print(paint(counted(70, stacked(Rows(rows.begin() + 1, rows.end()), {""}))) + go_to(11)).wait(6s);
  return times("banana makes a pie", recording) == 1;
}

Recording two_screens(const Rows& first, const Rows& second) {
  return editor(12).print(paint(first) + go_to(11)).wait(2s).print(paint(second) + go_to(11)).wait(2s);
}

bool proves_renumbering(const Rows& first, const Rows& second) {
  return ignores_numbers(two_screens(first, second));
}

enum class Numbers { None, Absolute, Relative, Mixed };

/// Shows a file in twelve rows, and paints all of them after each key.
class NumberingEditor {
 public:
  NumberingEditor(Numbers numbers, Rows file) : numbers_(numbers), file_(std::move(file)) { show(2s); }

  void go_to_line(int line) {
    while (line_ != line) {
      line_ += line > line_ ? 1 : -1;
      show(40ms);
    }
    recording_.wait(2s);
  }
  void put_in(std::string_view text) {
    file_.insert(file_.begin() + ++line_, "");
    show(500ms);
    append(text);
  }
  void append(std::string_view text) {
    for (const char key : text) {
      *(file_.begin() + line_) += key;
      show(100ms);
    }
    recording_.wait(2s);
  }
  void paste(const std::string& text) {
    file_.insert(file_.begin() + ++line_, text);
    show(2s);
  }
  void jump_to_line(int line) {
    line_ = line;
    show(2s);
  }
  const Rows& file() const { return file_; }
  const Recording& recording() const { return recording_; }

 private:
  static constexpr int kRows = 12;

  std::string margin(int line) const {
    const bool is_own = numbers_ == Numbers::Absolute || (numbers_ == Numbers::Mixed && line == line_);
    return numbers_ == Numbers::None ? "" : fmt::format("{:3} ", is_own ? line + 1 : std::abs(line - line_));
  }
  void show(Time time) {
    top_ = std::clamp(top_, line_ - kRows + 1, line_);
    Rows rows;
    for (int line = top_; line < top_ + kRows; ++line) rows.push_back(margin(line) + *(file_.begin() + line));
    const std::size_t col = (rows.begin() + line_ - top_)->size();
    recording_.print(paint(rows) + fmt::format("\x1b[{};{}H", line_ - top_ + 1, col + 1)).wait(time);
  }

  Numbers numbers_;
  Rows file_;
  Recording recording_ = fullscreen(kRows, 60).print(kAskForPastes);
  int top_ = 0;
  int line_ = 0;
};

}  // namespace

TEST_CASE("a count at the foot is no line number") {
  CHECK(proves_renumbering(counted(1, grove(0, 11)), stacked(counted(1, grove(3, 11)), {"3 fewer lines"})));
}

TEST_CASE("a file that is written in comes once and in order, however its lines are numbered") {
  const Numbers numbers = GENERATE(Numbers::None, Numbers::Absolute, Numbers::Relative, Numbers::Mixed);
  NumberingEditor writer(numbers, stacked(grove(0, 16), plants(0, 8, " makes a jam")));
  writer.go_to_line(4);
  writer.put_in("who picks them?");
  writer.put_in("nobody knows");
  writer.go_to_line(25);
  writer.go_to_line(1);
  writer.put_in("it has rained");
  const Document document = clean_document(writer.recording());
  REQUIRE(document.lines.size() == writer.file().size());
  for (std::size_t line = 0; line < document.lines.size(); ++line)
    CHECK(document.lines[line].text().ends_with(writer.file()[line]));
  CHECK(missing_from(document, writer.recording()).empty());
}

TEST_CASE("like lines at the top stay, though they stand above those that are put in") {
  const Numbers numbers = GENERATE(Numbers::None, Numbers::Absolute);
  const bool are_typed = GENERATE(true, false);
  NumberingEditor writer(numbers, stacked({"include stdio.h", "include stdint.h", "include stdlib.h"}, grove(0, 12)));
  writer.go_to_line(3);
  for (const char* text : {"who picks them?", "nobody knows", "it has rained"})
    are_typed ? writer.put_in(text) : writer.paste(text);
  CHECK(has_each_once(writer.recording(), Rows(writer.file().begin(), writer.file().begin() + 15)));
}

TEST_CASE("a top line is no header for standing above those that are typed, and so can still change") {
  const Numbers numbers = GENERATE(Numbers::None, Numbers::Absolute);
  NumberingEditor writer(numbers, stacked({"version 1"}, grove(0, 14)));
  writer.go_to_line(2);
  for (const char* text : {"who picks them?", "nobody knows", "it has rained"}) writer.put_in(text);
  writer.go_to_line(0);
  writer.append("2");
  writer.go_to_line(2);
  writer.put_in("that is all");
  CHECK(times("version 12", writer.recording()) == 1);
}

TEST_CASE("pages that are scrolled back through are no dashboard for their new numbers") {
  NumberingEditor writer(Numbers::Relative,
                         stacked(stacked(grove(0, 16), plants(0, 16, " makes a jam")), plants(0, 16, " makes a pie")));
  writer.jump_to_line(47);
  writer.go_to_line(0);
  CHECK(has_each_once(writer.recording(), writer.file()));
}

TEST_CASE("a page far above is known by its text, though it has other numbers") {
  Rows file;
  for (int line = 0; line < 400; ++line) file.push_back(fmt::format("line of the long text {}.", 1000 + line));
  NumberingEditor writer(Numbers::Absolute, file);
  writer.go_to_line(399);
  writer.jump_to_line(0);
  writer.paste("one more");
  writer.jump_to_line(400);
  CHECK(has_each_once(writer.recording(), file));
}

TEST_CASE("the page goes on when its first line is taken out, and the others get new numbers") {
  const auto page = [](int first) {
    return paint(stacked({"the notes on all of the trees"}, counted(1, grove(first, 14)))) + go_to(1);
  };
  const auto recording = editor(15).clear().print(page(0)).wait(2s).print(page(1)).wait(2s);
  CHECK(has_each_once(recording, grove(0, 15)));
  CHECK(clean_document(recording).raw_lines == 16);
}

TEST_CASE("lines are renumbered if as many go to numbers nearby as are new, and the numbers hardly move") {
  const Rows first = counted(1, grove(0, 10));
  const auto pushed = [](int top, int by, int news) {
    return counted(top, stacked(stacked(plants(0, news, " jam"), Rows(by - news, "")), grove(0, 10 - by)));
  };
  CHECK(proves_renumbering(first, pushed(1, 5, 5)));
  CHECK_FALSE(proves_renumbering(first, pushed(1, 6, 1)));
  CHECK_FALSE(proves_renumbering(first, counted(1, stacked(grove(1, 4), plants(0, 6, " jam")))));
  CHECK(proves_renumbering(first, pushed(4, 1, 1)));
  CHECK_FALSE(proves_renumbering(first, pushed(5, 1, 1)));
}

TEST_CASE("two rankings of the same names are two") {
  const Rows first = counted(1, grove(0, 10));
  const Rows second = counted(1, stacked(grove(3, 7), grove(0, 3)));
  CHECK_FALSE(proves_renumbering(first, second));
  const auto recording = editor(12).print(paint(first) + go_to(11)).wait(6s).print(paint(second) + go_to(11)).wait(6s);
  CHECK(clean_text(recording) == joined(stacked(first, second)));
}

TEST_CASE("figures too many for a line number are text, wherever their line is wrapped") {
  CHECK(dedup::without_number("2147483647 ab") == " ab");
  CHECK(dedup::without_number("2147483648 ab") == "2147483648 ab");
  const auto page = [](const Rows& last) { return paint(stacked(counted_from(3, grove(0, 8)), last)) + go_to(3); };
  auto recording = editor(12).print(page({"99999999999 ab cd"})).wait(2s);
  CHECK(has_each_once(recording.clear().print(page({"99999999999 ab", "cd"})).wait(2s), {"99999999999", "damson"}));
}

TEST_CASE("a line keeps the last number that it had") {
  auto recording = editor(8).print(paint(counted(1, grove(0, 6))) + go_to(0)).wait(2s);
  recording.print(paint(counted(1, stacked(stacked(grove(0, 2), {"new"}), grove(2, 4)))) + go_to(2)).wait(2s);
  CHECK(clean_text(recording) == joined(counted(1, stacked(stacked(grove(0, 2), {"new"}), grove(2, 4)))));
}

TEST_CASE("numbers that last tell equal lines apart") {
  const auto page = [](int first) { return paint(counted(first, Rows(7, "the same line once more"))) + go_to(7); };
  auto recording = editor(8);
  for (int first = 1; first < 9; ++first) recording.print(page(first)).wait(2s);
  CHECK(clean_text(recording) == joined(counted(1, Rows(14, "the same line once more"))));
}

TEST_CASE("a list scrolls while its numbers stand") {
  const auto [origin, cursor, sign] =
      GENERATE(Catch::Generators::table<int, int, std::string>({{0, 0, ""}, {3, 9, ""}, {7, 9, "-"}}));
  auto recording = fullscreen(10).print(kHideCursor);
  for (int first = 0; first <= 8; ++first)
    recording.print(paint(counted_from(origin, grove(first, 8), sign)) + go_to(cursor)).wait(100ms);
  CHECK(has_each_once(recording.print(paint(plants(0, 8, " jam"))), grove(0, 15)));
}

TEST_CASE("lines that are numbered anew are no live area, though counters are") {
  const auto keeps_rows = [](int step) {
    const auto page = [&](int first) { return paint(counted(first, grove(0, 6), step)) + go_to(7); };
    auto recording = fullscreen(8).print(kHideCursor).print(page(10)).wait(2s).print(page(30)).wait(100ms);
    return times("damson", recording.print(paint(plants(6, 6, " jam")) + go_to(7))) == 1;
  };
  CHECK(keeps_rows(1));
  CHECK_FALSE(keeps_rows(2));
}

TEST_CASE("a page is turned beside standing numbers, though the cursor's line has only another number") {
  const auto page = [](int first) {
    Rows rows = counted_from(0, grove(first, 7));
    rows.front() = fmt::format("{} the same line", 10 * first);
    return paint(rows) + go_to(0);
  };
  CHECK(has_each_once(fullscreen(7).print(page(1)).wait(2s).print(page(8)), stacked(grove(2, 6), grove(9, 6))));
}

TEST_CASE("the next record is no scroll of the last beside numbers that stand") {
  const auto page = [](int first, std::string_view value) {
    Rows rows = grove(0, 12);
    for (const int row : {5, 6}) *(rows.begin() + row) += fmt::format(" {}", value);
    std::rotate(rows.begin(), rows.begin() + first, rows.end());
    return paint(counted_from(6, rows)) + go_to(12);
  };
  auto recording = fullscreen(13).print(kHideCursor).print(page(0, "ripe")).wait(2s);
  CHECK(times("ripe", recording.print(page(2, "sour"))) == 2);
}

TEST_CASE("one screen shows that numbers count from the cursor, unless they only start at 0 there") {
  const auto is_proven = [](const std::vector<int>& numbers, int cursor, std::string_view mode = "") {
    Rows rows;
    for (const int number : numbers) rows.push_back(fmt::format("{} {}", number, grove(0, 8)[rows.size()]));
    return ignores_numbers(editor(12).print(mode).print(paint(rows) + go_to(cursor)).wait(2s));
  };
  CHECK(is_proven({3, 2, 1, 9, 1}, 3));
  CHECK(is_proven({9, 1, 2, 3, 4}, 0));
  CHECK(is_proven({3, 2, 1, 0}, 11, kHideCursor));
  CHECK_FALSE(is_proven({0, 1, 2, 3, 4}, 0));
  CHECK_FALSE(is_proven({3, 2, 1, 0}, 11));
  CHECK_FALSE(is_proven({3, 2, 1, 1}, 11, kHideCursor));
}

TEST_CASE("numbers count again once a shell has waited") {
  auto recording = editor(12).print(paint(counted_from(3, grove(0, 7))) + go_to(3)).wait(2s);
  CHECK(ignores_numbers(recording));
  CHECK_FALSE(ignores_numbers(recording.clear().print("$ ").wait(1s).type("view").wait(200ms).print("\n").clear()));
}

TEST_CASE("numbers count again where fewer than a quarter of the lines have a text of their own") {
  const auto recording = editor(12).print(paint(counted_from(3, grove(0, 7))) + go_to(3)).wait(2s);
  const auto with_own = [](int count) {
    return stacked(plants(0, count, " makes a pie"), Rows(11 - count, "the same"));
  };
  CHECK(ignores_numbers(recording, with_own(4)));
  CHECK_FALSE(ignores_numbers(recording, with_own(2)));
}

TEST_CASE("a file of mere numbers stays whole after its lines have been renumbered") {
  auto recording = editor(12).print(paint(counted_from(3, grove(0, 7))) + go_to(3)).wait(2s);
  for (int top = 100; top < 155; top += 11) recording.print(paint(counted(top, Rows(11))) + go_to(11)).wait(6s);
  const std::string text = clean_text(recording);
  for (int number = 100; number < 155; ++number) CHECK(times(std::to_string(number), text) == 1);
}

}  // namespace castdedup::testing
