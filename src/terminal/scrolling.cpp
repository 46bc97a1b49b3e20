#include <algorithm>
#include <cstdlib>

#include "terminal/reflow.hpp"
#include "terminal/terminal.hpp"
#include "text/unicode.hpp"

namespace castdedup {

void Terminal::line_feed() {
  if (grid().row(cursor().row).history.written) note_line_end();
  if (registers_.modes.newline) carriage_return();
  index();
}

/// An Enter changes no text, but it is worth a frame.
void Terminal::note_line_end() {
  frame_open_ = true;
  if (!line_ends_.first) line_ends_.first = now_;
}

void Terminal::index() {
  cursor().pending_wrap = false;
  if (cursor().row == margins().bottom - 1) {
    if (margins().contains_column(cursor().col)) scroll_up(margins(), 1, true);
  } else if (cursor().row < rows() - 1) {
    ++cursor().row;
  }
}

void Terminal::reverse_index() {
  if (cursor().row == margins().top) {
    cursor().pending_wrap = false;
    if (margins().contains_column(cursor().col)) scroll_down(margins(), 1);
  } else {
    move_up(1);
  }
}

void Terminal::scroll_up(Region region, int count, bool into_history) {
  count = std::min(count, region.height());
  if (erasure_watch_.running()) finish_erasure();
  if (band_watch_.is_due()) finish_band();
  // To delete a line in mid-screen is to edit, not to scroll.
  const bool scrolls = region.top == margins().top;
  if (!scrolls) keep_unseen_rows(region.top, region.top + count, 1);
  if (scrolls && observer_ && registers_.on_alternate && count == region.height() && count > 1) observer_->sweeping();
  into_history = into_history && region.top == 0 && watching();
  for (int row = region.top; observer_ && scrolls && row < region.top + count; ++row) {
    const Row& leaving = grid().read(row);
    observer_->scrolled_out(leaving, margins(), registers_.on_alternate);
    if (!into_history) continue;
    margins().width() == cols() ? observer_->scrolled_off(leaving)
                                : observer_->scrolled_off(crop(leaving, margins().right, margins().left));
  }
  if (into_history) erasure_watch_.row_scrolled_off();
  scroll(region, count);
}

void Terminal::scroll_down(Region region, int count) {
  count = std::min(count, region.height());
  if (erasure_watch_.running()) finish_erasure();
  if (band_watch_.is_due()) finish_band();
  keep_unseen_rows(region.bottom - count, region.bottom, 1);
  // To make room in a blank region shows no earlier text.
  int first = region.top;
  while (first < region.bottom && !grid().row(first).history.written) ++first;
  scroll(region, -count);
  if (observer_ && first < region.bottom) observer_->scrolled_back(region);
  if (region.top > 0) grid().set_wrapped(region.top - 1, false);
}

/// Up for a positive count.
void Terminal::scroll(Region region, int count) {
  if (margins().width() < cols()) {
    scroll_between_sides(region, count);
  } else {
    grid().scroll(region, count, cursor().pen.eraser());
  }
  frame_open_ = true;
}

/// Up for a positive count. No row moves: the cells between the side margins are written again.
void Terminal::scroll_between_sides(Region region, int count) {
  const int left = margins().left;
  const int right = margins().right;
  for (int step = 0; step < region.height(); ++step) {
    const int row = count > 0 ? region.top + step : region.bottom - 1 - step;
    const bool is_fresh = !region.contains(row + count);
    const Line source = is_fresh ? Line() : slice_columns(grid().read(row + count).cells.build(), left, right);
    grid().erase_cells(row, left, right, is_fresh ? cursor().pen.eraser() : Style{});
    int col = left;
    for (const Cell& cell : cells_of(source))
      grid().write(row, std::exchange(col, col + cell.width), cell.span, cell.width);
  }
}

/// To the right for a positive count.
void Terminal::shift_cells(int count, Style eraser) {
  Cursor& at = cursor();
  at.pending_wrap = false;
  if (!margins().contains_column(at.col)) return;
  frame_open_ = true;
  const int cells = std::min(std::abs(count), margins().right - at.col);
  // What is put in at one end is taken out at the other, so that nothing beyond the right margin moves.
  const int far_end = margins().right - cells;
  const bool is_bounded = margins().right < cols();
  if (count < 0 || is_bounded) grid().delete_cells(at.row, count < 0 ? at.col : far_end, cells, eraser);
  if (count > 0 || is_bounded) grid().insert_cells(at.row, count > 0 ? at.col : far_end, cells, eraser);
}

/// Down for a positive count.
void Terminal::shift_lines(int count) {
  if (!margins().contains(cursor().row) || !margins().contains_column(cursor().col)) return;
  const Region below{cursor().row, margins().bottom};
  move_to(cursor().row, margins().left);
  if (-count >= below.height() && margins().width() == cols()) {
    erase_rows(below.top, below.bottom);
  } else if (count < 0) {
    scroll_up(below, -count, false);
  } else {
    scroll_down(below, count);
  }
}

}  // namespace castdedup
