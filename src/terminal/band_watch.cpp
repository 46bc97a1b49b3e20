#include "terminal/band_watch.hpp"

#include <algorithm>
#include <utility>

namespace castdedup {

void BandWatch::erased(Region rows, Region margins, int height) {
  if (rows.top > band_.bottom || rows.bottom < band_.top || band_.height() == 0) {
    *this = {};
    band_ = rows;
  }
  is_at_once_ |= rows.height() > 1;
  // A program that takes down its own frame goes row by row from the bottom.
  has_gone_down_ |= is_at_once_ || rows.bottom > band_.bottom;
  band_ = {std::min(band_.top, rows.top), std::max(band_.bottom, rows.bottom)};
  starts_at_margin_ = margins.top == band_.top;
  is_due_ = has_gone_down_ && band_.top <= kMostHostRows && band_.bottom + kMostHostRows >= height;
}

std::optional<RowList> BandWatch::finish(Grid& grid) {
  const BandWatch run = std::exchange(*this, {});
  if (!run.spares_host(grid)) return std::nullopt;
  RowList stood;
  bool had_text = false;
  for (int place = 0; place < grid.size().rows; ++place) {
    const Row& row = grid.read(place);
    if (run.band_.contains(place) && row.history.written) return std::nullopt;
    const bool was_erased = grid.unseen(place) && !row.history.written && row.erased.history.written;
    had_text |= was_erased;
    stood.push_back(was_erased ? &row.erased : &row);
  }
  return had_text ? std::optional(std::move(stood)) : std::nullopt;
}

bool BandWatch::spares_host(Grid& grid) const {
  // Text that stays above an erasure is more often the program's, unless it spans the screen as a bar does.
  for (int place = 0; place < band_.top && !starts_at_margin_; ++place) {
    if (grid.row(place).width < grid.size().cols) return false;
  }
  // To erase every row in turn is a way to paint.
  return is_at_once_ || band_.height() < grid.size().rows;
}

}  // namespace castdedup
