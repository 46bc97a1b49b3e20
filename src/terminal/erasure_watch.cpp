#include "terminal/erasure_watch.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace castdedup {

void ErasureWatch::erasing_row(Grid& grid, int row, Moment now) {
  begin(grid, now);
  RowFate& fate = fates_[static_cast<std::size_t>(row)];
  if (fate != RowFate::Untouched) return;
  fate = grid.row(row).history.written ? RowFate::Erased : RowFate::WasBlank;
  ++touched_;
}

void ErasureWatch::erasing_screen(Grid& grid, Moment now) {
  begin(grid, now);
  if (erasure_.kind == Erasure::Kind::Clear) return;
  // A program that takes down its live area before it clears has overwritten that in place.
  if (fates_.front() == RowFate::Untouched)
    std::replace(fates_.begin(), fates_.end(), RowFate::Erased, RowFate::WasBlank);
  erasure_.kind = Erasure::Kind::Clear;
  erasure_.moment = now;
}

void ErasureWatch::reached_top(Grid& grid, int overshoot, Moment now) {
  begin(grid, now);
  aimed_at_top_ = true;
  if (erasure_.kind == Erasure::Kind::Clear) return;
  erasure_.overshoot = std::min(erasure_.overshoot + overshoot, limits::kCsiValue);
}

bool ErasureWatch::cleared(Grid& grid) const {
  if (!running_ || fates_.front() == RowFate::Untouched) return false;
  if (touched_ == grid.size().rows) return true;
  if (erasure_.overshoot == 0 || !text_above_) return false;
  for (int row = 0; row < grid.size().rows; ++row) {
    if (grid.row(row).history.written) return false;
  }
  return true;
}

std::optional<Erasure> ErasureWatch::finish(Grid& grid, std::optional<int> row) {
  const bool is_clear = cleared(grid);
  const bool repaints_top = text_above_ && aimed_at_top_ && (row == 0 || fates_.front() == RowFate::Erased);
  running_ = false;
  if (!is_clear && !repaints_top) return std::nullopt;
  text_above_ = false;
  if (!is_clear) {
    erasure_.kind = Erasure::Kind::Repaint;
    return erasure_;
  }
  for (int index = 0; index < grid.size().rows; ++index) {
    const Row& each = grid.row(index);
    erasure_.rows.push_back(fates_[static_cast<std::size_t>(index)] == RowFate::Erased ? &each.erased : &each);
  }
  return erasure_;
}

void ErasureWatch::begin(Grid& grid, Moment now) {
  if (running_) return;
  running_ = true;
  fates_.assign(static_cast<std::size_t>(grid.size().rows), RowFate::Untouched);
  touched_ = 0;
  aimed_at_top_ = false;
  erasure_ = {.kind = Erasure::Kind::RowByRow, .moment = now};
}

}  // namespace castdedup
