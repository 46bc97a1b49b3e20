#include <algorithm>
#include <cstdlib>

#include "terminal/terminal.hpp"

namespace castdedup {

void Terminal::move_to(int row, int col) {
  if (rest_ && row != cursor().row) rest_->waited_here = false;
  cursor().row = std::clamp(row, 0, rows() - 1);
  cursor().col = std::clamp(col, 0, cols() - 1);
  cursor().pending_wrap = false;
}

void Terminal::move_up(int count) {
  const int limit = cursor().row >= registers_.margins.top ? registers_.margins.top : 0;
  const int wanted = cursor().row - count;
  move_to(std::max(wanted, limit), cursor().col);
  if (limit == 0 && wanted < 0 && watching()) erasure_watch_.reached_top(primary_, -wanted, now_);
}

void Terminal::move_down(int count) {
  const int limit = cursor().row < registers_.margins.bottom ? registers_.margins.bottom : rows();
  move_to(std::min(cursor().row + count, limit - 1), cursor().col);
}

void Terminal::address(int row, int col) {
  const Region& margins = registers_.margins;
  move_to(cursor().origin_mode ? std::min(margins.top + row, margins.bottom - 1) : row, col);
  if (cursor().row != 0) return;
  if (watching()) erasure_watch_.reached_top(primary_, 0, now_);
  // With no pause and no bracket, going home is the only sign that the next frame begins.
  if (cursor().col == 0 && !registers_.modes.synchronized) keep_unseen_rows(0, rows(), rows() / 2 + 1);
}

void Terminal::tab(int count) {
  if (count > 0 && cursor().pending_wrap) return;
  const int step = count > 0 ? 1 : -1;
  const int edge = count > 0 ? cols() - 1 : 0;
  int col = cursor().col;
  for (int left = std::abs(count); left > 0 && col != edge;) {
    col += step;
    if (registers_.tab_stops[static_cast<std::size_t>(col)]) --left;
  }
  move_to(cursor().row, col);
}

void Terminal::set_margins(int top, int bottom) {
  if (bottom - top < 2) return;
  registers_.margins = {top, bottom};
  move_to(cursor().origin_mode ? top : 0, 0);
}

void Terminal::restore_cursor() {
  std::string link = std::move(cursor().pen.link);
  cursor() = saved_cursor();
  cursor().pen.link = std::move(link);
}

/// To the right for a positive count.
void Terminal::shift_cells(int count) {
  Cursor& at = cursor();
  at.pending_wrap = false;
  frame_open_ = true;
  if (count > 0) {
    grid().insert_cells(at.row, at.col, count, at.pen.eraser());
  } else {
    grid().delete_cells(at.row, at.col, -count, at.pen.eraser());
  }
}

/// Down for a positive count.
void Terminal::shift_lines(int count) {
  if (!registers_.margins.contains(cursor().row)) return;
  const Region below{cursor().row, registers_.margins.bottom};
  move_to(cursor().row, 0);
  if (-count >= below.height()) {
    erase_rows(below.top, below.bottom);
  } else if (count < 0) {
    scroll_up(below, -count, false);
  } else {
    scroll_down(below, count);
  }
}

}  // namespace castdedup
