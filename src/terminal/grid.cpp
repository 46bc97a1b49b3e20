#include "terminal/grid.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace castdedup {

Grid::Grid(Size size, bool hold_rows) : hold_rows_(hold_rows) {
  reset(size);
  moved_ = {};
}

void Grid::reset(Size size) {
  size_ = size;
  slots_.assign(static_cast<std::size_t>(size.rows), {});
  order_.clear();
  for (Slot& each : slots_) order_.push_back(&each);
  engine_.reset();
  in_engine_ = nullptr;
  moved_ = {0, size.rows};
  listed_.clear();
}

void Grid::forget_erased() {
  for (Slot& each : slots_) each.row.erased.history.written = false;
}

const Row& Grid::read(int row) {
  finish_repaint(slot(row));
  if (&slot(row) == in_engine_) unload();
  return slot(row).row;
}

std::vector<RowChange> Grid::changes() {
  std::vector<RowChange> changes;
  changes.reserve(static_cast<std::size_t>(moved_.height()) + listed_.size());
  for (int row = moved_.top; row < moved_.bottom; ++row) changes.push_back({row, !slot(row).touched});
  for (const int row : listed_) {
    if (!moved_.contains(row)) changes.push_back({row, !slot(row).touched});
  }
  std::sort(changes.begin(), changes.end(), [](RowChange a, RowChange b) { return a.row < b.row; });
  return changes;
}

void Grid::mark_all_seen() {
  const auto mark_seen = [this](int row) { slot(row).unseen = slot(row).touched = slot(row).is_listed = false; };
  for (int row = moved_.top; row < moved_.bottom; ++row) mark_seen(row);
  for (const int row : listed_) mark_seen(row);
  moved_ = {};
  listed_.clear();
  rewound_ = nullptr;
}

void Grid::write_anywhere(int row, int col, const Span& span, int width) {
  Slot& target = touch(row);
  note_change(target, col);
  const bool is_next = col == target.row.width && is_held(target);
  is_next || repaint(target, col, col + width) ? target.row.cells.append(span) : load(row).write(col, span, width);
  target.row.width = std::max(target.row.width, col + width);
}

std::optional<PlacedCell> Grid::cell_at(int row, int col) {
  if (col < 0 || col >= slot(row).row.width) return std::nullopt;
  const std::optional<Cell> last = held_cell_before(slot(row), col + 1);
  if (!last) return load(row).cell_at(col);
  const auto& [text, style, link, cluster] = last->span;
  return PlacedCell{col + 1 - last->width, last->width, std::string(text), style, std::string(link), cluster};
}

void Grid::extend(int row, const PlacedCell& cell) {
  Slot& target = touch(row);
  target.unseen = true;
  target.has_wide |= cell.width == 2;
  target.has_marks = true;
  const std::optional<Cell> last = cell.cluster ? std::nullopt : held_cell_before(target, cell.col + cell.width);
  if (last) return target.row.cells.append({cell.span().text.substr(last->span.text.size()), cell.style, cell.link});
  repaint(target, cell.col, cell.col + cell.width) ? target.row.cells.append(cell.span())
                                                   : load(row).write(cell.col, cell.span(), cell.width);
  target.row.width = std::max(target.row.width, cell.col + cell.width);
}

void Grid::erase_row(int row, Style eraser) {
  Slot& target = slot(row);
  if (target.row.width > 0 || target.row.history.written || target.row.wrapped || eraser != Style{}) touch(row);
  if (row > 0) set_wrapped(row - 1, false);
  if (target.row.history.written) {
    target.row.erased.history = read(row).full_history();
    // Swapping keeps the memory of both.
    target.row.erased.cells.swap(target.row.cells);
    target.row.erased.width = target.row.width;
    target.row.erased.wrapped = target.row.wrapped;
    target.unseen = true;
  }
  blank(target, eraser);
}

void Grid::erase_cells(int row, int from, int to, Style eraser) {
  if (from >= to) return;
  Slot& target = slot(row);
  const bool plain = eraser == Style{};
  if (to == size_.cols) set_wrapped(row, false);
  if (plain && from >= target.row.width) return;
  touch(row);
  if (from < target.row.width && target.row.history.written) note_change(target, from);
  const bool cuts_off = plain && to >= target.row.width;
  if (!repaint(target, from, to)) {
    load(row).erase(from, to, eraser);
  } else if (!cuts_off) {
    target.row.cells.append_blanks(to - from, eraser);
  }
  if (!plain) target.row.width = std::max(target.row.width, to);
  if (cuts_off) target.row.width = from;
}

void Grid::insert_cells(int row, int col, int count, Style eraser) {
  load_for_shift(row).insert_cells(col, count, eraser);
  int& width = slot(row).row.width;
  if (col < width || eraser != Style{}) width = std::min(std::max(width, col) + count, size_.cols);
}

void Grid::delete_cells(int row, int col, int count, Style eraser) {
  load_for_shift(row).delete_cells(col, count, eraser);
  int& width = slot(row).row.width;
  width = eraser == Style{} ? std::max(width - count, std::min(width, col)) : size_.cols;
}

void Grid::scroll(Region region, int count, Style eraser) {
  moved_ =
      moved_.height() == 0 ? region : Region{std::min(moved_.top, region.top), std::max(moved_.bottom, region.bottom)};
  const auto top = order_.begin() + region.top;
  const auto bottom = order_.begin() + region.bottom;
  std::rotate(top, count > 0 ? top + count : bottom + count, bottom);
  const auto fresh = count > 0 ? bottom - count : top;
  std::for_each_n(fresh, std::abs(count), [&](Slot* each) {
    blank(*each, eraser);
    each->row.erased.history.written = false;
    each->unseen = each->touched = false;
  });
}

void Grid::replace(int row, const RowContent& content) {
  Slot& target = slot(row);
  blank(target, {});
  static_cast<RowContent&>(target.row) = content;
  target.row.erased.clear();
  target.has_wide = target.has_marks = true;
}

void Grid::list(int row) {
  if (!moved_.contains(row) && !std::exchange(slot(row).is_listed, true)) listed_.push_back(row);
}

std::optional<Cell> Grid::held_cell_before(const Slot& slot, int end) const {
  if (!hold_rows_ || &slot == in_engine_ || end != (slot.reader ? slot.repainted : slot.row.width)) return std::nullopt;
  return last_cell_of(slot.row.cells.last_span());
}

bool Grid::repaint(Slot& slot, int col, int end) {
  if (!hold_rows_ || &slot == in_engine_) return false;
  Row& row = slot.row;
  if (slot.reader && col < slot.repainted) {
    if (std::exchange(rewound_, &slot) == &slot) return false;
    finish_repaint(slot);
  }
  if (!slot.reader && col < row.width) {
    slot.under.swap(row.cells);
    row.cells.clear();
    slot.reader.emplace(slot.under.spans());
    slot.repainted = 0;
  }
  if (slot.reader && slot.repainted < col) {
    slot.reader->skip_to(slot.repainted);
    slot.reader->copy_to(col, row.cells);
  }
  row.cells.append_blanks(col - row.width);
  slot.repainted = end;
  if (end >= row.width) slot.reader.reset();
  return true;
}

void Grid::finish_repaint(Slot& slot) {
  if (!slot.reader) return;
  slot.reader->skip_to(slot.repainted);
  slot.reader->copy_rest(slot.under, slot.row.cells);
  slot.reader.reset();
}

Engine& Grid::load(int row) {
  if (in_engine_ == &slot(row) && !engine_->crowded()) return *engine_;
  if (!engine_) engine_ = std::make_unique<Engine>(size_.cols);
  if (in_engine_) unload();
  in_engine_ = &slot(row);
  finish_repaint(*in_engine_);
  engine_->load(in_engine_->row.cells.build());
  return *engine_;
}

/// Unloading turns a lone half of a wide character into a blank; a shift could otherwise pair it with another.
Engine& Grid::load_for_shift(int row) {
  if (slot(row).has_wide) read(row);
  touch(row).unseen = true;
  if (slot(row).row.history.written) note_change(slot(row), 0);
  return load(row);
}

void Grid::unload() {
  Row& row = std::exchange(in_engine_, nullptr)->row;
  engine_->unload(row.cells, row.width);
}

void Grid::blank(Slot& slot, Style eraser) {
  if (in_engine_ == &slot) in_engine_ = nullptr;
  slot.reader.reset();
  slot.row.clear();
  slot.has_wide = slot.has_marks = false;
  slot.row.width = eraser == Style{} ? 0 : size_.cols;
  if (slot.row.width > 0) slot.row.cells.append_blanks(slot.row.width, eraser);
}

void Grid::note_change(Slot& slot, int from) {
  RowHistory& history = slot.row.history;
  slot.unseen = true;
  if (!std::exchange(history.written, true) || from < slot.row.width) history.first_written = now_;
  history.last_changed = history.last_written = now_.time;
}

}  // namespace castdedup
