#include "verify/reading.hpp"

#include <algorithm>
#include <utility>

#include "verify/spelling.hpp"

namespace castdedup {
namespace {

/// A screen that stands this long is not waiting for the rest of its frame.
constexpr Time kPainted = std::chrono::milliseconds(50);
constexpr std::string_view kWall = "│";
constexpr std::string_view kRule = "────";
/// A line nearer to the start of a row only sets off a quotation or a box.
constexpr std::size_t kNarrowestPane = 9;
/// Each frame reads the line that is still open, so a longer one is read in parts.
constexpr std::size_t kLongestLine = 4096;

/// A row with a shade of its own, or with a rule that starts at the edge.
bool is_divider(const std::vector<Testimony::ScreenRow>& rows, std::size_t row) {
  const auto& [text, wrapped, shade, cuts] = rows[row];
  const bool is_shared =
      (row > 0 && rows[row - 1].shade == shade) || (row + 1 < rows.size() && rows[row + 1].shade == shade);
  return (shade != 0 && !is_shared) || (!text.starts_with(' ') && text.find(kRule) != std::string::npos);
}

}  // namespace

Reading::Reading(Neighbours& neighbours) : neighbours_(neighbours) {
  above_[0].add(Passage::kEdge);
}

void Reading::scrolled(std::string_view row, bool wrapped, int top, Time time) {
  advance(time);
  is_current_ = false;
  if (!passed_over_.empty() && passed_over_.front() == row) {
    passed_over_.pop_front();
    return;
  }
  if (std::exchange(top_, top) != top) above_ = {};
  open_ += row;
  if (!wrapped || open_.size() > kLongestLine) read(above_, cut(std::exchange(open_, {})), Showing::Ended);
}

void Reading::frame(const std::vector<Testimony::ScreenRow>& rows, std::optional<int> cursor_row, bool is_alternate,
                    Time time) {
  advance(time);
  passed_over_.erase(std::ranges::mismatch(passed_over_, rows, {}, {}, &Testimony::ScreenRow::text).in1,
                     passed_over_.end());
  std::string text = top_ == 0 ? open_ : "";
  std::size_t count = 0;
  for (std::size_t row = passed_over_.size(); row < rows.size(); ++row) {
    text += rows[row].text;
    if (rows[row].wrapped && row + 1 < rows.size()) continue;
    if (count == screen_.size()) screen_.emplace_back();
    ScreenLine& line = screen_[count++];
    if (!line.text || *line.text != text) rewrite(line, text, is_alternate && cursor_row == static_cast<int>(row));
    line.last_row = static_cast<int>(row);
    line.has_cursor = cursor_row == line.last_row;
    line.is_divider = is_alternate && is_divider(rows, row);
    text.clear();
  }
  screen_.resize(count);
  is_current_ = true;
  read_screen(Showing::Glimpsed);
}

void Reading::turn_page() {
  if (std::exchange(is_current_, false)) above_ = read_screen(Showing::Ended);
  for (Passage& passage : above_) passage.turn_page();
  open_.clear();
  top_ = 0;
}

void Reading::finish() {
  if (is_current_) above_ = read_screen(Showing::Ended);
  read(above_, {.parts = {Passage::kEdge}}, Showing::Ended);
}

void Reading::advance(Time time) {
  if (is_current_ && time - now_ >= kPainted) read_screen(Showing::Stood);
  now_ = time;
}

Reading::ScreenLine Reading::cut(std::string text) const {
  ScreenLine line{std::make_shared<const std::string>(std::move(text))};
  const std::string_view row = *line.text;
  line.parts[0] = symbols_hash(row);
  const std::size_t wall = row.rfind(kWall);
  if (wall == std::string_view::npos || wall < kNarrowestPane) return line;
  const std::size_t left = symbols_hash(row.substr(0, wall));
  line.parts[1] = symbols_hash(row.substr(wall));
  // A row that the document keeps whole is of a table or a tree.
  if (left == 0 || !neighbours_.is_line(line.parts[0])) line.parts[0] = left;
  return line;
}

void Reading::rewrite(ScreenLine& line, std::string text, bool may_be_typed) {
  const ScreenLine before = std::exchange(line, cut(std::move(text)));
  if (!may_be_typed || !before.has_cursor || !symbols_in(*line.text).starts_with(symbols_in(*before.text))) return;
  for (std::size_t column = 0; column < kColumns; ++column) {
    if (before.parts[column] != 0 && before.parts[column] != line.parts[column]) neighbours_.typed(line.parts[column]);
  }
}

void Reading::read(Passages& passages, const ScreenLine& line, Showing showing) {
  // The line at the cursor may still be written, so it is accused only once it has ended.
  const bool is_spared = line.is_divider || (line.has_cursor && showing != Showing::Ended);
  for (std::size_t column = 0; column < kColumns; ++column) {
    if (passages[column].add(line.parts[column], is_spared ? nullptr : line.text))
      neighbours_.shown(passages[column], showing, now_);
  }
}

Reading::Passages Reading::read_screen(Showing showing) {
  Passages whole = top_ == 0 ? above_ : Passages{};
  Passages beneath_header = above_;
  for (const ScreenLine& line : screen_) {
    read(whole, line, showing);
    if (top_ > 0 && line.last_row >= top_) read(beneath_header, line, showing);
  }
  return whole;
}

}  // namespace castdedup
