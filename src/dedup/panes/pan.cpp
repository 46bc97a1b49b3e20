#include "dedup/panes/pan.hpp"

#include <algorithm>
#include <cstdlib>

#include "dedup/key.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// It bounds the work on a ticker, which never ends.
constexpr int kMostOffset = 2000;
/// An editor that moves a line by its whole width leaves a short word in sight.
constexpr std::size_t kSampleBytes = 3;
/// A key moves the cursor by a word at most.
constexpr int kMostStep = 10;
/// A pager's prompt is in the last row, or above a multiplexer's.
constexpr int kPromptRows = 2;

// Shares of the pane's width.

/// Line numbers take no more.
constexpr double kMostGutter = 0.25;
/// An indent takes less, and a key that scrolls by half a screen moves the text further.
constexpr double kMostIndent = 0.35;
/// A line may say a phrase twice, but hardly this much.
constexpr double kSureOverlap = 0.5;

/// Whether a glyph says that a line goes on beyond an edge.
bool is_mark(char32_t glyph, std::u32string_view arrows) {
  return glyph == U'$' || glyph == U'…' || arrows.find(glyph) != std::u32string_view::npos;
}

bool is_second_half(const Ink& ink, int col) {
  return ink.glyph(col) == 0;
}

/// Line numbers may stand at the left. The first column that moves, and the last, may only say that there is more.
class PanFinder {
 public:
  PanFinder(const Panorama& old, const View& view) : old_(old), view_(view) {
    std::erase_if(changed_, [&](int place) { return old.shown[place].ink->text() == view.ink(place).text(); });
  }

  /// The row at the cursor, or else the longest, tells how far the text may have moved.
  std::optional<int> find_offset() const {
    if (!may_pan() || (!may_move_one_line() && !is_most_of_text(std::ssize(changed_)))) return std::nullopt;
    // A rule would fit anywhere.
    const auto length = [&](int place) {
      return whole(place).words().empty() ? 0 : static_cast<int>(whole(place).text().size());
    };
    for (const int place : {view_.cursor->row, std::ranges::max(changed_, {}, length)}) {
      if (!is_near_edge(length(place)) || !has_changed(place)) continue;
      if (const std::optional<int> offset = find_offset_of(place)) return offset;
    }
    return std::nullopt;
  }

  /// The line at the cursor may move too far for its overlap to prove it. The marks at its edges show that, and stay.
  std::optional<Panorama> find_leap() const {
    if (!may_pan() || !may_move_one_line()) return std::nullopt;
    const int row = view_.cursor->row;
    if (!is_mark(old_.shown[row].ink->glyph(cols_ - 1), U">›»→")) return std::nullopt;
    const int col = first_change(row);
    if (!is_mark(view_.ink(row).glyph(col), U"<‹«←") ||
        !std::ranges::all_of(changed_, [&](int place) { return place == row || stays(place); }))
      return std::nullopt;
    const std::string_view text = whole(row).text();
    const std::size_t known = text.rfind(slice_columns(view_.ink(row).line(), col, cols_ - 1).text());
    // Beside a part that is further on, its place cannot be told.
    if (known == std::string_view::npos && !ends_in_sight(row, old_offset_)) return std::nullopt;
    Panorama next = in_place();
    next.offset = std::max(text_width(text.substr(0, known)), cols_) - col;
    next.moved_line = row;
    ViewRow leapt = view_.rows[row];
    leapt.ink = joined(row, col, next.offset);
    next.whole.set(row, std::move(leapt));
    return next.offset <= kMostOffset ? std::optional(next) : std::nullopt;
  }

  bool leaves_rows_in_place() const {
    return view_.gone.empty() && changes_few_rows() &&
           std::ranges::all_of(changed_, [&](int place) { return stays(place); });
  }

  Panorama in_place() const { return seen_from(old_offset_); }

  Panorama seen_from(int offset) const {
    const bool is_pan = offset != old_offset_;
    const bool moves_all = is_pan && has_text_moved(offset);
    Panorama next{view_.rows, view_.rows, view_.cursor, offset, old_.moved_line};
    if (!is_pan && old_.moved_line && !is_back(*old_.moved_line)) next.offset = old_.offset;
    if (is_pan) next.moved_line = moves_all ? std::nullopt : std::optional(view_.cursor->row);
    for (int place = 0; place < view_.size.rows; ++place) {
      if (!old_.is_joined(place) && !(has_changed(place) && (moves_all || (is_pan && place == view_.cursor->row))))
        continue;
      ViewRow row = view_.rows[place];
      if (!has_changed(place) || is_back(place)) {
        row.ink = old_.whole[place].ink;
      } else if (!is_pan || overlap_at(place, offset)) {
        row.ink = joined(place, is_pan ? first_moved(place, offset) : first_change(place), offset);
      }
      next.whole.set(place, std::move(row));
    }
    return next;
  }

 private:
  const Ink& whole(int place) const { return *old_.whole[place].ink; }
  bool has_changed(int place) const { return std::ranges::binary_search(changed_, place); }
  bool may_pan() const { return view_.cursor && !view_.hides_cursor && view_.gone.empty() && !changed_.empty(); }
  /// One line, and the program's own rows.
  bool changes_few_rows() const { return std::ssize(changed_) <= 1 + thresholds::kHeaderRows; }
  /// A shell's command is the last text of its pane. If it were joined, the screen would come again as it scrolls.
  bool may_move_one_line() const {
    const int row = view_.cursor->row;
    return has_changed(row) && changes_few_rows() && (!view_.is_hosted || row + 1 < view_.end_of_pane_text());
  }
  bool is_most_of_text(std::ptrdiff_t rows) const {
    const auto is_worded = [](const ViewRow& row) { return !row.ink->unnumbered()->words().empty(); };
    return rows >= thresholds::kSeveral && 2 * rows > std::ranges::count_if(old_.shown, is_worded);
  }
  bool is_near_edge(int col) const { return col >= thresholds::kMost * cols_; }
  bool ends_in_sight(int place, int offset) const { return whole(place).width() <= offset + cols_; }
  bool keeps_cursor(int place) const {
    return old_.cursor && view_.cursor && old_.cursor->row == place && view_.cursor->row == place;
  }

  int first_change(int place) const {
    return old_.shown[place].ink->facts().first_difference(view_.ink(place).facts(), cols_);
  }
  /// Whether the line that had moved alone shows its start again.
  bool is_back(int place) const {
    const auto start = [&](const Ink& ink) { return slice_columns(ink.line(), 0, cols_ - 1); };
    return old_.moved_line == place && old_.offset > 0 && start(whole(place)).text() == start(view_.ink(place)).text();
  }
  /// A joined row may be edited at the cursor, while its end is in sight. Another line shares no word with it.
  bool stays(int place) const {
    if (!old_.is_joined(place) || is_back(place)) return true;
    const int col = first_change(place);
    return keeps_cursor(place) && ends_in_sight(place, old_offset_) &&
           col >= std::min(old_.cursor->col, view_.cursor->col) &&
           has_words(without_number(slice_columns(view_.ink(place).line(), 0, col).text()));
  }
  /// The end of the columns that were in sight before.
  int known_end(int offset) const { return cols_ - 1 - std::max(offset - old_offset_, 0); }
  /// Where most rows start to change. A status line starts later, and has not moved.
  int gutter() const {
    if (!gutter_) {
      std::vector<int> cols;
      for (const int place : changed_) cols.push_back(first_change(place));
      std::ranges::sort(cols);
      gutter_ = cols[cols.size() / 2];
    }
    return *gutter_;
  }
  int first_moved(int place, int offset) const {
    const int col = place == view_.cursor->row ? first_change(place) : std::min(first_change(place), gutter());
    return std::min(col + 1, known_end(offset));
  }

  /// The letters and digits that a row has kept in sight, if it is the same row seen from `offset` on.
  std::optional<int> overlap_at(int place, int offset) const {
    const Ink& shown = view_.ink(place);
    const int from = first_moved(place, offset);
    int end = std::clamp(whole(place).width() - 1 - offset, known_end(offset), cols_ - 1);
    // The end of a line may be deleted so far that it moves back.
    if (keeps_cursor(place) && offset < old_offset_ && ends_in_sight(place, offset))
      end = std::min(end, view_.cursor->col);
    // A blank that was typed last may have looked otherwise.
    if (keeps_cursor(place) && is_near_edge(old_.cursor->col))
      end = std::min(end, old_offset_ + old_.cursor->col - 1 - offset);
    // A mark stands for no text, unless some follows it.
    for (int col = shown.width() == from ? from - 1 : from; col < end; ++col) {
      // An edge leaves no room for a wide character.
      const bool is_cut =
          (col == from && is_second_half(whole(place), offset + col)) ||
          (col + 1 == end && (is_second_half(whole(place), offset + end) || is_second_half(shown, end)));
      if (whole(place).glyph(offset + col) != shown.glyph(col) && !is_cut) return std::nullopt;
    }
    return static_cast<int>(words_of(slice_columns(shown.line(), from, std::max(from, end)).text()).size());
  }

  /// Text also moves left as its indent is deleted. But that is not far, and brings the cursor to the start of a line.
  bool may_be_deletion(int offset) const {
    const auto [row, col] = *view_.cursor;
    const bool is_parked =
        keeps_cursor(row) && !view_.keystroke && (col == old_.cursor->col || row + kPromptRows >= view_.size.rows);
    return old_offset_ == 0 && offset < kMostIndent * cols_ && !is_near_edge(offset + col) && !is_parked;
  }

  bool has_text_moved(int offset) const {
    if (may_be_deletion(offset)) return false;
    int moved = 0;
    int strays = 0;
    int overlap = 0;
    for (auto place = changed_.begin(); place != changed_.end() && strays <= thresholds::kHeaderRows; ++place) {
      const std::optional<int> kept = overlap_at(*place, offset);
      ++(kept ? moved : strays);
      overlap += kept.value_or(0);
    }
    return strays <= thresholds::kHeaderRows && overlap >= thresholds::kChance && is_most_of_text(moved);
  }

  /// A line also moves left as some of it is deleted, but then the cursor is where the change starts.
  bool has_line_moved(int offset) const {
    const int row = view_.cursor->row;
    if (!may_move_one_line()) return false;
    const int col = view_.cursor->col;
    const bool follows_cursor = offset > old_offset_
                                    ? col > first_change(row) && is_near_edge(offset - old_offset_ + col)
                                    : keeps_cursor(row) && old_.is_joined(row);
    if (!follows_cursor) return false;
    const int from = first_moved(row, offset);
    if (from > kMostGutter * cols_) return false;
    // A short overlap proves only a step of the cursor, or an end that was in sight.
    const bool has_stepped = keeps_cursor(row) && std::abs(offset + col - old_offset_ - old_.cursor->col) <= kMostStep;
    const Line rest = slice_columns(view_.ink(row).line(), from, cols_);
    const bool was_in_sight = whole(row).text().ends_with(trimmed(rest.text()));
    return (has_stepped || was_in_sight || whole(row).width() - offset >= kSureOverlap * cols_) &&
           overlap_at(row, offset);
  }

  std::optional<int> find_offset_of(int place) const {
    // A blank that was typed last is not in the text.
    const std::string text = std::string(whole(place).text()) + ' ';
    const std::string_view shown = view_.ink(place).text();
    const std::size_t moved = slice_columns(view_.ink(place).line(), 0, first_change(place) + 1).text().size();
    const std::size_t word = shown.find_first_not_of(' ', moved);
    const std::size_t start = word > moved ? word - 1 : word;
    if (word == std::string_view::npos || start + kSampleBytes > shown.size()) return std::nullopt;
    const std::string_view sample = shown.substr(start, kSampleBytes);
    for (std::size_t at = text.find(sample); at != std::string_view::npos; at = text.find(sample, at + 1)) {
      const int offset = text_width(text.substr(0, at)) - text_width(shown.substr(0, start));
      if (offset > kMostOffset || known_end(offset) <= 0) break;
      if (offset >= 0 && offset != old_offset_ && (has_line_moved(offset) || has_text_moved(offset))) return offset;
    }
    return std::nullopt;
  }

  /// Lays what a row shows from column `from` on over its whole text.
  SharedInk joined(int place, int from, int offset) const {
    if (!ends_in_sight(place, offset)) return old_.whole[place].ink;
    const Ink& shown = view_.ink(place);
    if (is_second_half(shown, from)) {
      --from;
    } else if (is_second_half(whole(place), offset + from)) {
      ++from;
    }
    LineBuilder line;
    line.append(slice_columns(whole(place).line(), 0, offset + from));
    line.append_blanks(std::max(offset + from - text_width(line.text()), 0));
    line.append(slice_columns(shown.line(), from, cols_));
    return SharedInk::make(line.build_trimmed());
  }

  const Panorama& old_;
  const View& view_;
  const int cols_ = view_.size.cols;
  /// A line that has moved alone goes back as the cursor leaves it.
  const int old_offset_ = old_.moved_line && view_.cursor && old_.moved_line != view_.cursor->row ? 0 : old_.offset;
  mutable std::optional<int> gutter_;
  /// The rows that have other text.
  std::vector<int> changed_ = view_.rows.changed_since(old_.shown);
};

}  // namespace

std::optional<Panorama> follow_pan(const Panorama& old, const View& view, bool may_stand) {
  const PanFinder finder(old, view);
  if (const std::optional<int> offset = finder.find_offset()) return finder.seen_from(*offset);
  if (std::optional<Panorama> next = finder.find_leap()) return next;
  if (may_stand && finder.leaves_rows_in_place()) return finder.in_place();
  return std::nullopt;
}

}  // namespace castdedup::dedup
