#include "dedup/panes/pan.hpp"

#include <algorithm>
#include <limits>

#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// It bounds the work on a ticker, which never ends.
constexpr int kMostOffset = 2000;
/// An editor that moves a line by its whole width leaves a short word in sight.
constexpr std::size_t kLeastOverlap = 3;

/// Line numbers may stand at the left. The first column that moves, and the last, may only say that there is more.
class PanFinder {
 public:
  PanFinder(const Panorama& old, const View& view) : old_(old), view_(view) {
    std::erase_if(changed_, [&](int place) { return old.shown[place].ink->text() == view.ink(place).text(); });
  }

  /// The row at the cursor, or else the longest, tells how far the text may have moved.
  std::optional<int> find_offset() const {
    if (!view_.cursor || view_.hides_cursor || !view_.gone.empty() || changed_.empty()) return std::nullopt;
    const auto length = [&](int place) { return static_cast<int>(whole(place).text().size()); };
    for (const int place : {view_.cursor->row, std::ranges::max(changed_, {}, length)}) {
      if (!is_near_edge(length(place)) || !has_changed(place)) continue;
      if (const std::optional<int> offset = find_offset_of(place)) return offset;
    }
    return std::nullopt;
  }

  /// A joined row may be edited at the cursor, while its end is in sight.
  bool leaves_rows_in_place() const {
    const auto stays = [&](int place) {
      return !old_.is_joined(place) || (keeps_cursor(place) && text_width(whole(place).text()) <= old_.offset + cols_ &&
                                        first_change(place) >= std::min(old_.cursor->col, view_.cursor->col));
    };
    return view_.gone.empty() && std::ssize(changed_) <= thresholds::kHeaderRows &&
           std::ranges::all_of(changed_, stays);
  }

  Panorama seen_from(int offset) const {
    Panorama next{view_.rows, view_.rows, view_.cursor, offset};
    const bool is_pan = offset != old_.offset;
    const bool moves_all = is_pan && has_text_moved(offset);
    for (int place = 0; place < view_.size.rows; ++place) {
      if (!old_.is_joined(place) && !(has_changed(place) && (moves_all || (is_pan && keeps_cursor(place))))) continue;
      ViewRow row = view_.rows[place];
      if (!has_changed(place)) {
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
  bool is_near_edge(int col) const { return col >= thresholds::kMost * cols_; }
  bool keeps_cursor(int place) const {
    return old_.cursor && view_.cursor && old_.cursor->row == place && view_.cursor->row == place;
  }

  int first_change(int place) const {
    int col = 0;
    while (col < cols_ && old_.shown[place].ink->glyph(col) == view_.ink(place).glyph(col)) ++col;
    return col;
  }
  /// The end of the columns that were in sight before.
  int known_end(int offset) const { return cols_ - 1 - std::max(offset - old_.offset, 0); }
  int first_moved(int place, int offset) const { return std::min(first_change(place) + 1, known_end(offset)); }

  /// The letters and digits that a row has kept in sight, if it is the same row seen from `offset` on.
  std::optional<int> overlap_at(int place, int offset) const {
    const Ink& shown = view_.ink(place);
    const int from = first_moved(place, offset);
    int end = known_end(offset);
    // A blank that was typed last may have looked otherwise.
    if (keeps_cursor(place) && is_near_edge(old_.cursor->col))
      end = std::min(end, old_.offset + old_.cursor->col - 1 - offset);
    // A mark stands for no text, unless some follows it.
    for (int col = text_width(shown.text()) == from ? from - 1 : from; col < end; ++col) {
      if (whole(place).glyph(offset + col) != shown.glyph(col)) return std::nullopt;
    }
    return static_cast<int>(words_of(slice_columns(shown.line(), from, std::max(from, end)).text()).size());
  }

  bool has_text_moved(int offset) const {
    int moved = 0;
    int strays = 0;
    int overlap = 0;
    for (auto place = changed_.begin(); place != changed_.end() && strays <= thresholds::kHeaderRows; ++place) {
      const std::optional<int> kept = overlap_at(*place, offset);
      ++(kept ? moved : strays);
      overlap += kept.value_or(0);
    }
    const auto has_words = [](const ViewRow& row) { return !row.ink->unnumbered()->words().empty(); };
    return strays <= thresholds::kHeaderRows && moved >= thresholds::kSeveral && overlap >= thresholds::kChance &&
           2 * std::ptrdiff_t{moved} > std::ranges::count_if(old_.shown, has_words);
  }

  /// A line also moves left as some of it is deleted, but then the cursor is where the change starts.
  bool has_line_moved(int offset) const {
    const int row = view_.cursor->row;
    if (!keeps_cursor(row) || !has_changed(row) || std::ssize(changed_) > thresholds::kHeaderRows + 1) return false;
    const bool was_at_edge = offset > old_.offset ? is_near_edge(old_.cursor->col) : old_.is_joined(row);
    return was_at_edge && 4 * first_moved(row, offset) <= cols_ && overlap_at(row, offset);
  }

  std::optional<int> find_offset_of(int place) const {
    const std::string_view text = whole(place).text();
    const std::string_view shown = view_.ink(place).text();
    const std::size_t moved = slice_columns(view_.ink(place).line(), 0, first_change(place) + 1).text().size();
    const std::size_t word = shown.find_first_not_of(' ', moved);
    const std::size_t start = word > moved ? word - 1 : word;
    if (word == std::string_view::npos || start + kLeastOverlap > shown.size()) return std::nullopt;
    const std::string_view sample = shown.substr(start, kLeastOverlap);
    for (std::size_t at = text.find(sample); at != std::string_view::npos; at = text.find(sample, at + 1)) {
      const int offset = text_width(text.substr(0, at)) - text_width(shown.substr(0, start));
      if (offset > kMostOffset || known_end(offset) <= 0) break;
      if (offset >= 0 && offset != old_.offset && (has_line_moved(offset) || has_text_moved(offset))) return offset;
    }
    return std::nullopt;
  }

  /// Lays what a row shows from column `from` on over its whole text.
  SharedInk joined(int place, int from, int offset) const {
    const Line& old = whole(place).line();
    const Ink& shown = view_.ink(place);
    const int edge = cols_ - 1;
    const bool goes_on = text_width(whole(place).text()) > offset + cols_;
    LineBuilder line;
    const auto fill_to = [&](int col, const Line& part) {
      line.append(part);
      line.append_blanks(std::max(col - text_width(line.text()), 0));
    };
    fill_to(offset + from, slice_columns(old, 0, offset + from));
    fill_to(offset + edge, slice_columns(shown.line(), from, goes_on ? edge : cols_));
    if (goes_on) line.append(slice_columns(old, offset + edge, std::numeric_limits<int>::max()));
    return SharedInk::make(line.build_trimmed());
  }

  const Panorama& old_;
  const View& view_;
  const int cols_ = view_.size.cols;
  /// The rows that have other text.
  std::vector<int> changed_ = view_.rows.changed_since(old_.shown);
};

}  // namespace

std::optional<Panorama> follow_pan(const Panorama& old, const View& view, bool may_stand) {
  const PanFinder finder(old, view);
  if (const std::optional<int> offset = finder.find_offset()) return finder.seen_from(*offset);
  if (may_stand && finder.leaves_rows_in_place()) return finder.seen_from(old.offset);
  return std::nullopt;
}

}  // namespace castdedup::dedup
