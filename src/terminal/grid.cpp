#include "terminal/grid.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/limits.hpp"
#include "text/unicode.hpp"

namespace castdedup {

Grid::Grid(Size size, bool hold_rows) : hold_rows_(hold_rows) {
  reset(size);
}

void Grid::reset(Size size) {
  size_ = size;
  slots_.assign(static_cast<std::size_t>(size.rows), {});
  order_.clear();
  for (Slot& each : slots_) order_.push_back(&each);
  engine_.reset();
  rows_in_engine_ = 0;
}

void Grid::forget_erased() {
  for (Slot& each : slots_) each.row.erased.history.written = false;
  last_repaint_.reset();
}

const Row& Grid::read(int row) {
  if (slot(row).in_engine) unload();
  return slot(row).row;
}

void Grid::mark_all_seen() {
  for (Slot& each : slots_) each.unseen = false;
}

void Grid::write(int row, int col, const Span& span, int width) {
  Slot& target = slot(row);
  note_change(target, col, col + width);
  target.has_wide |= width == 2 && span.text.size() != 2;
  if (!hold_rows_ || target.in_engine || col < target.row.width) {
    load(row).write(row, col, span, width);
    target.row.width = std::max(target.row.width, col + width);
    return;
  }
  if (col > target.row.width) target.row.cells.append_blanks(col - target.row.width);
  target.row.cells.append(span);
  target.row.width = col + width;
}

void Grid::add_mark(int row, int col, std::string_view mark) {
  const Line line = read(row).cells.build();
  Slot& target = slot(row);
  target.unseen = true;
  target.row.cells.clear();
  int end = 0;
  for (const Cell& cell : cells_of(line)) {
    target.row.cells.append(cell.span);
    const bool under_column = end <= col && col < end + cell.width;
    if (under_column && cell.span.text.size() + mark.size() <= limits::kCharacterBytes) {
      target.row.cells.append({mark, cell.span.style, cell.span.link});
    }
    end += cell.width;
  }
}

void Grid::erase_row(int row, Style eraser) {
  Slot& target = slot(row);
  if (row > 0) slot(row - 1).row.wrapped = false;
  if (target.row.history.written) {
    target.row.history = read(row).full_history();
    std::swap<RowContent>(target.row, target.row.erased);
    target.unseen = true;
    last_repaint_ = now_.time;
  }
  // A shell marks its prompt's row first, and then erases it.
  const bool prompt = target.row.history.prompt;
  blank(target, eraser);
  target.row.history.prompt = prompt;
}

void Grid::erase_cells(int row, int from, int to, Style eraser) {
  if (from >= to) return;
  Slot& target = slot(row);
  const bool plain = eraser == Style{};
  if (to == size_.cols) target.row.wrapped = false;
  if (plain && from >= target.row.width) return;
  if (from < target.row.width && target.row.history.written) note_change(target, from, to);
  load(row).erase(row, from, to, eraser);
  if (!plain) target.row.width = std::max(target.row.width, to);
  if (plain && to >= target.row.width) target.row.width = from;
}

void Grid::insert_cells(int row, int col, int count, Style eraser) {
  load_for_shift(row).insert_cells(row, col, count, eraser);
  int& width = slot(row).row.width;
  if (col < width || eraser != Style{}) width = std::min(std::max(width, col) + count, size_.cols);
}

void Grid::delete_cells(int row, int col, int count, Style eraser) {
  load_for_shift(row).delete_cells(row, col, count, eraser);
  int& width = slot(row).row.width;
  width = eraser == Style{} ? std::max(width - count, std::min(width, col)) : size_.cols;
}

void Grid::scroll(Region region, int count, Style eraser) {
  if (rows_in_engine_ > 0) engine_->scroll(region, count);
  const auto top = order_.begin() + region.top;
  const auto bottom = order_.begin() + region.bottom;
  std::rotate(top, count > 0 ? top + count : bottom + count, bottom);
  const auto fresh = count > 0 ? bottom - count : top;
  std::for_each_n(fresh, std::abs(count), [&](Slot* each) {
    blank(*each, eraser);
    each->row.erased.history.written = false;
    each->unseen = false;
  });
}

void Grid::replace(int row, const RowContent& content) {
  Slot& target = slot(row);
  blank(target, {});
  static_cast<RowContent&>(target.row) = content;
  target.row.erased.clear();
  target.has_wide = true;
}

Engine& Grid::load(int row) {
  if (!engine_) engine_ = std::make_unique<Engine>(size_);
  if (engine_->crowded()) unload();
  if (Slot& target = slot(row); !target.in_engine) {
    engine_->load(row, target.row.cells.build());
    target.in_engine = true;
    ++rows_in_engine_;
  }
  return *engine_;
}

/// Unloading turns a lone half of a wide character into a blank; a shift could otherwise pair it with another.
Engine& Grid::load_for_shift(int row) {
  if (slot(row).has_wide) read(row);
  slot(row).unseen = true;
  return load(row);
}

void Grid::unload() {
  engine_->unload(
      [this](int row) -> RowContent* { return std::exchange(slot(row).in_engine, false) ? &slot(row).row : nullptr; });
  rows_in_engine_ = 0;
}

void Grid::blank(Slot& slot, Style eraser) {
  if (std::exchange(slot.in_engine, false)) --rows_in_engine_;
  slot.row.clear();
  slot.has_wide = false;
  slot.covered = 0;
  slot.row.width = eraser == Style{} ? 0 : size_.cols;
  if (slot.row.width > 0) slot.row.cells.append_blanks(slot.row.width, eraser);
}

void Grid::note_change(Slot& slot, int from, int to) {
  RowHistory& history = slot.row.history;
  slot.unseen = true;
  if (!history.written) {
    history.written = true;
    history.first_written = now_;
  } else if (from < slot.row.width) {
    last_repaint_ = now_.time;
    slot.covered = (history.last_written == now_.time ? slot.covered : 0) + std::min(to, slot.row.width) - from;
    // A row that is mostly covered at one stroke holds a new line.
    if (slot.covered * 2 > slot.row.width) history.first_written = now_;
  } else if (history.last_written != now_.time) {
    slot.covered = 0;
  }
  history.last_changed = history.last_written = now_.time;
}

}  // namespace castdedup
