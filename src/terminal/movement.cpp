#include <algorithm>
#include <cstdlib>

#include "terminal/terminal.hpp"

namespace castdedup {

void Terminal::move_to(int row, int col) {
  // A pane's home may lie beneath a multiplexer's own rows.
  const bool is_home = col == 0 && row <= (registers_.on_alternate ? kMostHostRows : 0);
  line_ends_.has_jumped |= !line_ends_.first && (row != cursor().row || is_home);
  cursor().row = std::clamp(row, 0, rows() - 1);
  cursor().col = std::clamp(col, 0, cols() - 1);
  cursor().pending_wrap = false;
}

void Terminal::move_up(int count) {
  const int limit = cursor().row >= margins().top ? margins().top : 0;
  const int wanted = cursor().row - count;
  move_to(std::max(wanted, limit), cursor().col);
  if (limit == 0 && wanted < 0 && watching()) erasure_watch_.reached_top(primary_, -wanted, now_);
}

void Terminal::move_down(int count) {
  const int limit = cursor().row < margins().bottom ? margins().bottom : rows();
  move_to(std::min(cursor().row + count, limit - 1), cursor().col);
}

/// To the right for a positive count.
void Terminal::move_sideways(int count) {
  move_to(cursor().row, std::clamp(cursor().col + count, left_edge(), right_edge() - 1));
}

void Terminal::carriage_return() {
  cursor().col = cursor().origin_mode ? margins().left : left_edge();
  cursor().pending_wrap = false;
}

int Terminal::addressed_row(int row) {
  return cursor().origin_mode ? std::min(margins().top + row, margins().bottom - 1) : row;
}

int Terminal::addressed_column(int col) {
  return cursor().origin_mode ? std::min(margins().left + col, margins().right - 1) : col;
}

/// As `move_to`, for a sequence that names the row.
void Terminal::address(int row, int col) {
  move_to(row, col);
  if (cursor().row != 0) return;
  if (watching()) erasure_watch_.reached_top(primary_, 0, now_);
  if (cursor().col != 0 || registers_.modes.synchronized) return;
  // An editor may park its cursor here, and only then show it.
  const bool awaits_cursor = frame_open_ && !registers_.modes.cursor_visible;
  // With no pause and no bracket, going home is the only sign that the next frame begins.
  keep_unseen_rows(0, rows(), rows() / 2 + 1);
  frame_open_ |= awaits_cursor;
}

void Terminal::tab(int count) {
  if (count > 0 && cursor().pending_wrap) return;
  const int step = count > 0 ? 1 : -1;
  const int edge = count > 0 ? right_edge() - 1 : left_edge();
  int col = cursor().col;
  for (int left = std::abs(count); left > 0 && col != edge;) {
    col += step;
    if (registers_.tab_stops[static_cast<std::size_t>(col)]) --left;
  }
  move_to(cursor().row, col);
}

/// Margins that leave fewer than two rows or columns are ignored.
void Terminal::choose_margins(const Margins& chosen) {
  if (chosen.height() < std::min(rows(), 2) || chosen.width() < std::min(cols(), 2)) return;
  registers_.margins = chosen;
  cursor().origin_mode ? move_to(chosen.top, chosen.left) : move_to(0, 0);
}

void Terminal::use_margins(const Margins& margins) {
  // The margin at which a wrap was pending may be gone.
  cursor().pending_wrap &= cursor().col == cols() - 1;
  registers_.margins = margins;
}

void Terminal::allow_side_margins(bool allowed) {
  registers_.modes.side_margins = allowed;
  if (allowed) return;
  use_margins({margins(), 0, cols()});
  registers_.hidden_margins = {registers_.hidden_margins, 0, cols()};
}

void Terminal::save_cursor() {
  saved_cursor() = cursor();
  saved_cursor().pending_wrap &= cursor().col == cols() - 1;
}

void Terminal::restore_cursor() {
  std::string link = std::move(cursor().pen.link);
  cursor() = saved_cursor();
  cursor().pen.link = std::move(link);
}

}  // namespace castdedup
