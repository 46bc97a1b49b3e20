#include "dedup/views/view_rows.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>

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
  block.has_text[(first_ + place) % kBlock] = row.is_inked();
  block.rows[(first_ + place) % kBlock] = std::move(row);
}

template <typename Differ>
std::vector<int> ViewRows::places_where(const ViewRows& before, Differ differ) const {
  if (size_ != before.size_ || empty()) return places_up_to(size_);
  // Parts that start at different rows share no blocks.
  if (first_ != before.first_) {
    std::vector<int> places = places_up_to(size_);
    std::erase_if(places, [&](int place) { return !differ((*this)[place], before[place]); });
    return places;
  }
  std::vector<int> places;
  places.reserve(size_);
  const std::span own(*blocks_);
  const std::span other(*before.blocks_);
  for (std::size_t index = first_ / kBlock; index * kBlock < first_ + size_; ++index) {
    if (own[index] == other[index]) continue;
    for (std::size_t row = 0; row < kBlock; ++row) {
      // Above the first row it wraps around, and so is out of range too.
      const std::size_t place = index * kBlock + row - first_;
      if (place < size_ && differ(own[index]->rows[row], other[index]->rows[row]))
        places.push_back(static_cast<int>(place));
    }
  }
  return places;
}

std::vector<int> ViewRows::changed_since(const ViewRows& before) const {
  return places_where(before, [](const ViewRow& a, const ViewRow& b) { return !a.is_same_row(b); });
}

std::vector<int> ViewRows::touched_since(const ViewRows& before) const {
  return places_where(before, std::not_equal_to());
}

int ViewRows::end_of(std::bitset<kBlock> Block::*marks) const {
  for (std::size_t end = first_ + size_; end > first_;) {
    const std::bitset<kBlock> marked = (*(*blocks_)[(end - 1) / kBlock]).*marks;
    if (marked[(end - 1) % kBlock]) return static_cast<int>(end - first_);
    end = marked.any() ? end - 1 : (end - 1) / kBlock * kBlock;
  }
  return 0;
}

}  // namespace castdedup::dedup
