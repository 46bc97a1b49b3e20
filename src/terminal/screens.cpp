#include <algorithm>

#include "terminal/reflow.hpp"
#include "terminal/terminal.hpp"

namespace castdedup {
namespace {

constexpr int kClearsOnLeaving = 1047;
constexpr int kSavesCursor = 1049;

std::vector<Row> copy_rows(Grid& grid) {
  std::vector<Row> rows;
  rows.reserve(static_cast<std::size_t>(grid.size().rows));
  for (int row = 0; row < grid.size().rows; ++row) rows.push_back(grid.read(row));
  return rows;
}

void keep_inside(Cursor& cursor, Size size) {
  cursor.pending_wrap = cursor.pending_wrap && cursor.col == size.cols - 1;
  cursor.col = std::min(cursor.col, size.cols - 1);
  cursor.row = std::clamp(cursor.row, 0, size.rows - 1);
}

}  // namespace

void Terminal::erase_in_display(int mode) {
  const Cursor& at = cursor();
  const bool from_home = mode == 0 && at.row == 0 && at.col == 0 && !at.pending_wrap;
  const bool to_corner = mode == 1 && at.row == rows() - 1 && at.col == cols() - 1;
  if (mode == 2 || from_home || to_corner) {
    keep_unseen_rows(0, rows(), 1);
    // A program that has counted its way up to the top is only erasing its own rows.
    if (watching() && (!from_home || erasure_watch_.aimed_at_top())) erasure_watch_.erasing_screen(primary_, now_);
    if (observer_ && registers_.on_alternate) observer_->alternate_cleared();
    erase_rows(0, rows());
    band_watch_ = {};
  } else if (mode == 0) {
    erase_rows(at.row + 1, rows());
    erase_in_line(0);
  } else if (mode == 1) {
    erase_rows(0, at.row);
    erase_in_line(1);
  }
}

void Terminal::erase_in_line(int mode) {
  const Cursor& at = cursor();
  if (mode == 0 && !at.pending_wrap) {
    const bool stays_wrapped = follows_forced_wrap();
    erase_cells(at.row, at.col, cols());
    if (stays_wrapped) grid().set_wrapped(at.row - 1, true);
  }
  if (mode == 1) erase_cells(at.row, 0, at.col + 1);
  if (mode == 2) erase_cells(at.row, 0, cols());
}

/// A line editor makes the terminal wrap by writing a blank past the end of a full row, and then erases that blank.
/// A row that ends in more than the blank between two words was only padded too far.
bool Terminal::follows_forced_wrap() {
  const int row = cursor().row;
  return cursor().col == 0 && row > 0 && grid().row(row - 1).wrapped && grid().row(row).width <= 1 &&
         grid().read(row).blank() && !grid().read(row - 1).cells.text().ends_with("  ");
}

void Terminal::erase_cells(int row, int from, int to) {
  if (from == 0 && to == cols()) return erase_rows(row, row + 1);
  grid().erase_cells(row, from, to, cursor().pen.eraser());
  frame_open_ = true;
}

/// `$ z` erases. `$ x` names a character first; tmux clears a pane by filling it with blanks.
void Terminal::fill_rectangle(const Csi& csi) {
  const std::size_t first = csi.final_byte == 'x' ? 1 : 0;
  const int filler = first == 1 ? csi[0] : ' ';
  if (filler < ' ' || filler > '~') return;
  const Margins origin = cursor().origin_mode ? margins() : Margins::none(registers_.size);
  const Region area{origin.top + csi.at_least_one(first) - 1, origin.top + csi.at_most(first + 2, origin.height())};
  const int left = origin.left + csi.at_least_one(first + 1) - 1;
  const int right = origin.left + csi.at_most(first + 3, origin.width());
  if (left >= right || area.height() <= 0) return;
  keep_unseen_rows(area.top, area.bottom, 1);
  const std::string text(static_cast<std::size_t>(right - left), static_cast<char>(filler));
  for (int row = area.top; row < area.bottom; ++row) erase_cells(row, left, right);
  if (filler == ' ' || cursor().pen.concealed) return;
  finish_erasure();
  for (int row = area.top; row < area.bottom; ++row) grid().write(row, left, cursor().pen.write(text), right - left);
}

void Terminal::erase_rows(int from, int to) {
  if (to - from > 1) keep_unseen_rows(from, to, 1);
  for (int row = from; row < to; ++row) {
    if (watching()) erasure_watch_.erasing_row(primary_, row, now_);
    grid().erase_row(row, cursor().pen.eraser());
  }
  frame_open_ = true;
  if (observer_ && registers_.on_alternate) band_watch_.erased({from, to}, margins(), rows());
}

void Terminal::finish_band() {
  if (!band_watch_.is_due()) return;
  const auto stood = band_watch_.finish(alternate_);
  if (!stood) return;
  observer_->alternate_wiped(*stood);
  alternate_.forget_erased();
}

void Terminal::switch_screen(int mode, bool to_alternate) {
  if (to_alternate == registers_.on_alternate) {
    if (mode == kSavesCursor && to_alternate) erase_rows(0, rows());
    return;
  }
  finish_erasure();
  finish_frame();
  band_watch_ = {};
  if (mode == kSavesCursor && to_alternate) save_cursor();
  if (mode == (to_alternate ? kSavesCursor : kClearsOnLeaving)) alternate_.scroll({0, rows()}, rows(), {});
  registers_.on_alternate = to_alternate;
  use_margins(std::exchange(registers_.hidden_margins, to_alternate ? margins() : Margins::none(registers_.size)));
  if (mode == kSavesCursor && !to_alternate) restore_cursor();
  set_moment({now_.time, now_.event, now_.scene + 1});
  if (!observer_) return;
  to_alternate ? observer_->alternate_entered(now_) : observer_->alternate_left(now_);
}

void Terminal::reset() {
  switch_screen(kClearsOnLeaving, false);
  alternate_.scroll({0, rows()}, rows(), {});
  registers_ = initial_registers(registers_.size);
  erase_in_display(2);
}

void Terminal::soft_reset() {
  allow_side_margins(false);
  registers_.modes = {.graphemes = registers_.modes.graphemes};
  registers_.margins = Margins::none(registers_.size);
  cursor() = {.col = cursor().col, .row = cursor().row};
  saved_cursor() = {};
}

void Terminal::resize(Size size) {
  if (size == registers_.size) return;
  finish_erasure();
  finish_frame();
  band_watch_ = {};
  resize_primary(size);
  resize_alternate(size);
  for (Cursor* each : {&registers_.cursor, &registers_.saved_on_primary, &registers_.saved_on_alternate}) {
    keep_inside(*each, size);
  }
  Registers fresh = initial_registers(size);
  std::copy_n(registers_.tab_stops.begin(), std::min(cols(), size.cols), fresh.tab_stops.begin());
  registers_.tab_stops = std::move(fresh.tab_stops);
  registers_.margins = registers_.hidden_margins = fresh.margins;
  registers_.size = size;
}

/// Rows that no longer fit leave at the top, even past the cursor. None come back when the screen grows: a program
/// that did not expect them would write over them.
void Terminal::resize_primary(Size size) {
  Cursor& anchor = registers_.on_alternate ? registers_.saved_on_primary : cursor();
  const std::vector<Row> old_rows = copy_rows(primary_);
  primary_.reset(size);
  int excess = 0;
  const std::deque<Row> wrapped = reflow(old_rows, size, anchor, [&](const Row& leaving) {
    ++excess;
    if (!observer_) return;
    observer_->scrolled_out(leaving, Margins::none(size), false);
    observer_->scrolled_off(leaving);
    erasure_watch_.row_scrolled_off();
  });
  int row = 0;
  for (const Row& each : wrapped) primary_.replace(row++, each);
  if (!registers_.on_alternate) registers_.saved_on_primary.row -= excess;
}

void Terminal::resize_alternate(Size size) {
  const std::vector<Row> old_rows = copy_rows(alternate_);
  const int excess = registers_.on_alternate ? std::max(cursor().row + 1 - size.rows, 0) : 0;
  alternate_.reset(size);
  for (int row = 0; row < size.rows && row + excess < rows(); ++row) {
    alternate_.replace(row, crop(old_rows[static_cast<std::size_t>(row) + excess], size.cols));
  }
  cursor().row -= excess;
}

void Terminal::finish_erasure(std::optional<int> row_to_write) {
  if (!erasure_watch_.running()) return;
  const auto erasure = erasure_watch_.finish(primary_, row_to_write);
  if (!erasure) return;
  set_moment({now_.time, now_.event, now_.scene + 1});
  observer_->erased(*erasure);
  if (erasure->kind != Erasure::Kind::Repaint) primary_.forget_erased();
}

void Terminal::finish_frame() {
  if (!std::exchange(frame_open_, false) || observer_ == nullptr) return;
  finish_band();
  registers_.on_alternate ? observer_->alternate_frame_finished(now_) : observer_->primary_frame_finished();
  grid().mark_all_seen();
  line_ends_ = {};
}

/// Rows that were in no frame yet must be shown before they go.
void Terminal::keep_unseen_rows(int from, int to, int at_least) {
  // The erasure under way will hand over the rows as they stood.
  if (!observer_ || erasure_watch_.cleared(primary_)) return;
  int unseen = 0;
  for (int row = from; row < to; ++row) unseen += grid().unseen(row) ? 1 : 0;
  if (unseen >= at_least) finish_frame();
}

}  // namespace castdedup
