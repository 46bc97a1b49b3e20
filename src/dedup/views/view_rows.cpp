#include "dedup/views/view_rows.hpp"

#include <algorithm>
#include <numeric>

namespace castdedup::dedup {

std::vector<int> places_up_to(std::size_t end) {
  std::vector<int> places(end);
  std::iota(places.begin(), places.end(), 0);
  return places;
}

ViewRows::ViewRows(std::size_t size)
    : blocks_(Counted<std::vector<Counted<Block>>>::make((size + kBlock - 1) / kBlock, Counted<Block>::make())),
      size_(size) {}

void ViewRows::set(std::size_t place, ViewRow&& row) {
  if ((*this)[place] == row) return;
  Block& block = blocks_.to_change()[(first_ + place) / kBlock].to_change();
  block.has_paint[(first_ + place) % kBlock] = !row.ink->line().empty();
  block.rows[(first_ + place) % kBlock] = std::move(row);
}

std::vector<int> ViewRows::changed_since(const ViewRows& before) const {
  if (size_ != before.size_ || first_ != before.first_) return places_up_to(size_);
  std::vector<int> places;
  places.reserve(size_);
  for (std::size_t number = first_ / kBlock, end = first_ + size_; number * kBlock < end; ++number) {
    const Counted<Block>& own = (*blocks_)[number];
    const Counted<Block>& other = (*before.blocks_)[number];
    if (own == other) continue;
    for (std::size_t at = std::max(number * kBlock, first_); at < std::min((number + 1) * kBlock, end); ++at) {
      if (own->rows[at % kBlock] != other->rows[at % kBlock]) places.push_back(static_cast<int>(at - first_));
    }
  }
  return places;
}

int ViewRows::end_of_paint() const {
  for (std::size_t end = first_ + size_; end > first_;) {
    const auto& has_paint = (*blocks_)[(end - 1) / kBlock]->has_paint;
    if (has_paint[(end - 1) % kBlock]) return static_cast<int>(end - first_);
    end = has_paint.any() ? end - 1 : (end - 1) / kBlock * kBlock;
  }
  return 0;
}

int ViewRows::end_of_text() const {
  int end = end_of_paint();
  while (end > 0 && !(*this)[end - 1].is_inked()) --end;
  return end;
}

}  // namespace castdedup::dedup
