#include "dedup/fullscreen/panes.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <unordered_set>
#include <vector>

#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Narrower than this is a margin, a line number or a scroll bar.
constexpr int kPaneColumns = 10;

/// For each column of a row: whether it is part of a word.
std::vector<bool> columns_of_words(const Line& line, int cols) {
  std::vector<bool> taken;
  for (const Span& span : line.spans()) {
    if (span.cluster) taken.insert(taken.end(), 2, true);
    for (std::string_view text = span.text; !span.cluster && !text.empty();) {
      const char32_t character = take_character(text);
      const bool divides = character == ' ' || character == '|' || is_border(character);
      taken.insert(taken.end(), static_cast<std::size_t>(character_width(character)), !divides);
    }
  }
  taken.resize(static_cast<std::size_t>(cols));
  return taken;
}

bool crosses(const std::vector<bool>& words, int col) {
  return words[static_cast<std::size_t>(col)];
}

/// For each column, the rows that have a word in it.
std::vector<std::size_t> crossings(const Frame& frame) {
  std::vector<std::size_t> counts(static_cast<std::size_t>(frame.size.cols));
  for (const FrameRow& row : frame.rows) {
    const auto words = columns_of_words(row.line, frame.size.cols);
    std::transform(counts.begin(), counts.end(), words.begin(), counts.begin(), std::plus<>());
  }
  return counts;
}

bool is_clear(std::size_t crossing_rows, const Frame& frame) {
  return crossing_rows * 8 <= frame.rows.size();
}

/// The last column of each strip that few words cross. Text starts right after one, so both panes stay whole.
std::vector<int> candidates(const Frame& frame) {
  const auto counts = crossings(frame);
  std::vector<int> columns;
  for (int col = kPaneColumns; col < frame.size.cols - kPaneColumns; ++col) {
    const auto index = static_cast<std::size_t>(col);
    if (is_clear(counts[index], frame) && counts[index + 1] >= counts[index] + 2) columns.push_back(col);
  }
  return columns;
}

using Keys = std::vector<std::string>;

/// The keys on each side of a column.
std::pair<Keys, Keys> keys_beside(const Frame& frame, int col) {
  std::pair<Keys, Keys> sides;
  for (const FrameRow& row : frame.rows) {
    std::string_view rest = row.text();
    for (int width = 0; width < col && !rest.empty();) width += character_width(take_character(rest));
    sides.first.push_back(key_of(row.text().substr(0, row.text().size() - rest.size())));
    sides.second.push_back(key_of(rest));
  }
  return sides;
}

/// Rows that changed to show what stood `shift` rows further down.
int moved_rows(const Keys& before, const Keys& after, std::size_t shift) {
  int moved = 0;
  for (std::size_t row = 0; row + shift < before.size(); ++row) {
    if (!after[row].empty() && after[row] != before[row] && after[row] == before[row + shift]) ++moved;
  }
  return moved;
}

bool scrolls_past(const Keys& text_before, const Keys& text_after, const Keys& panel_before, const Keys& panel_after) {
  std::size_t shift = 1;
  while (shift < text_before.size() && moved_rows(text_before, text_after, shift) < thresholds::kScrolledRows) ++shift;
  // A column that is the same in every row looks still however the text scrolls, so it does not count.
  int still = 0;
  for (std::size_t row = 0; row + shift < text_before.size(); ++row) {
    const bool text_moved = text_after[row] != text_before[row] && text_after[row] == text_before[row + shift];
    const bool would_have_changed = !panel_after[row].empty() && panel_after[row] != panel_before[row + shift];
    if (text_moved && would_have_changed && panel_after[row] == panel_before[row]) ++still;
  }
  return still >= 2 && moved_rows(panel_before, panel_after, shift) == 0;
}

}  // namespace

std::optional<Gutter> find_gutter(const Frame& before, const Frame& after) {
  if (before.size != after.size) return std::nullopt;
  const auto changed =
      std::inner_product(before.rows.begin(), before.rows.end(), after.rows.begin(), 0, std::plus<>(),
                         [](const FrameRow& a, const FrameRow& b) { return a.text() == b.text() ? 0 : 1; });
  if (changed < thresholds::kScrolledRows) return std::nullopt;
  for (const int col : candidates(after)) {
    const auto [left_before, right_before] = keys_beside(before, col);
    const auto [left_after, right_after] = keys_beside(after, col);
    if (scrolls_past(left_before, left_after, right_before, right_after)) return Gutter{col, true};
    if (scrolls_past(right_before, right_after, left_before, left_after)) return Gutter{col, false};
  }
  return std::nullopt;
}

std::optional<Gutter> find_panel(const Frame& panel, const Frame& frame, bool text_on_left) {
  std::unordered_set<std::string> known;
  for (const FrameRow& row : panel.rows) {
    if (has_key(row.text())) known.insert(key_of(row.text()));
  }
  for (const int col : candidates(frame)) {
    const auto [left, right] = keys_beside(frame, col);
    const Keys& side = text_on_left ? right : left;
    const auto found =
        std::count_if(side.begin(), side.end(), [&](const std::string& key) { return known.contains(key); });
    if (found >= 2 && found * 2 >= std::ssize(known)) return Gutter{col, text_on_left};
  }
  return std::nullopt;
}

bool still_divides(Gutter gutter, const Frame& frame) {
  return gutter.col < frame.size.cols &&
         crossings(frame)[static_cast<std::size_t>(gutter.col)] * 4 <= frame.rows.size();
}

std::pair<Frame, Frame> split_panes(const Frame& frame, Gutter gutter) {
  std::pair panes{frame, Frame{frame.moment, frame.size, std::vector<FrameRow>(frame.rows.size())}};
  const auto side = [&](const Line& line, bool left) {
    const Line slice = slice_columns(line, left ? 0 : gutter.col + 1, left ? gutter.col : frame.size.cols);
    std::string_view text = slice.text().substr(0, slice.text().find_last_not_of(' ') + 1);
    if (left && text.ends_with("│")) text.remove_suffix(std::string_view("│").size());
    return slice_bytes(slice, 0, text.size());
  };
  for (std::size_t row = 0; row < frame.rows.size(); ++row) {
    const Line& line = frame.rows[row].line;
    if (crosses(columns_of_words(line, frame.size.cols), gutter.col)) continue;
    panes.first.rows[row].line = side(line, gutter.text_on_left);
    panes.first.rows[row].wrap_blanks.reset();
    panes.second.rows[row].line = side(line, !gutter.text_on_left);
  }
  return panes;
}

}  // namespace castdedup
