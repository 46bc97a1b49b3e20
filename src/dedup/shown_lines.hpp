// Every stage may read or change any line of a page, and a page may have millions. So that none of them need know of
// packing, this list opens a packed block whenever a line of it is reached, and packs it again when it has long been
// left alone.
#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <vector>

#include "base/index_iterator.hpp"
#include "dedup/shown_line.hpp"

namespace castdedup::dedup {

/// A deque that packs short lines once they are `kLastLines` from its end. A reference to such a line, or to its text,
/// lasts only until a line is added or others have been reached in `kReachedBlocks` blocks. Even reading is for one
/// thread only.
class ShownLines {
 public:
  /// All that a merge looks back over, and a flood between two views.
  static constexpr std::size_t kLastLines = 1U << 16U;
  static constexpr std::size_t kBlock = 64;
  static constexpr std::uint32_t kReachedBlocks = 256;

  using value_type = ShownLine;
  using iterator = IndexIterator<ShownLines>;
  using const_iterator = IndexIterator<const ShownLines>;

  ShownLines() = default;
  ShownLines(const ShownLines&) = default;
  ShownLines(ShownLines&& other) noexcept { swap(other); }
  ShownLines& operator=(ShownLines other) noexcept {
    swap(other);
    return *this;
  }
  void swap(ShownLines& other) noexcept;

  std::size_t size() const { return end_ - first_; }
  bool empty() const { return end_ == first_; }
  const ShownLine& operator[](std::size_t index) const { return reach(first_ + index); }
  ShownLine& operator[](std::size_t index) { return reach(first_ + index); }
  const ShownLine& front() const { return (*this)[0]; }
  ShownLine& front() { return (*this)[0]; }
  const ShownLine& back() const { return (*this)[size() - 1]; }
  ShownLine& back() { return (*this)[size() - 1]; }

  /// Starts to load the line one block further on. Blocks lie apart, so the processor cannot foresee a pass over them.
  void fetch_after(std::size_t index) const {
    const std::size_t place = first_ + index + kBlock;
    if (place < end_ && !blocks_[place / kBlock].lines.empty())
      __builtin_prefetch(&blocks_[place / kBlock].lines[place % kBlock].since);
  }

  const_iterator begin() const { return {*this, 0}; }
  iterator begin() { return {*this, 0}; }
  const_iterator end() const { return {*this, size()}; }
  iterator end() { return {*this, size()}; }
  auto rbegin() const { return std::make_reverse_iterator(end()); }
  auto rbegin() { return std::make_reverse_iterator(end()); }
  auto rend() const { return std::make_reverse_iterator(begin()); }
  auto rend() { return std::make_reverse_iterator(begin()); }

  ShownLine& push_back(ShownLine&& line) {
    if (end_ % kBlock == 0) open_at_end();
    return reach(end_++) = std::move(line);
  }
  void push_front(ShownLine&& line);
  void pop_back() {
    if (--end_ % kBlock == 0) blocks_[end_ / kBlock] = {};
  }
  void pop_front() {
    if (++first_ % kBlock == 0) blocks_[first_ / kBlock - 1] = {};
  }
  /// It moves the lines on the shorter side.
  void erase(iterator from, iterator to);
  void erase(iterator line) { erase(line, line + 1); }

 private:
  class Packed;

  /// It has its lines, or their packed form, or both while it is reopened.
  struct Block {
    std::vector<ShownLine> lines;
    std::shared_ptr<const Packed> packed;
    /// The count of reopenings when it was last reached.
    std::uint32_t reached = 0;
    /// Of the bytes of its lines as they were reopened. Most passes change none, and then need not pack them again.
    std::size_t checksum = 0;

    void pack();
  };

  ShownLine& reach(std::size_t place) const {
    Block& block = blocks_[place / kBlock];
    if (block.packed) [[unlikely]] {
      block.reached = reopenings_;
      if (block.lines.empty()) reopen(place / kBlock);
    }
    return block.lines[place % kBlock];
  }
  void reopen(std::size_t number) const;
  void open_at_end();

  mutable std::vector<Block> blocks_;
  /// Places, which count from the start of the first block. Blocks outside them are empty.
  std::size_t first_ = 0;
  std::size_t end_ = 0;
  mutable std::vector<std::size_t> reopened_;
  mutable std::uint32_t reopenings_ = 0;
};

/// Moves the first `count` lines to the end of `to`.
template <typename Deque>
void move_lines(Deque& from, std::size_t count, Deque& to) {
  if (count == from.size() && to.size() < std::min(count, ShownLines::kLastLines)) {
    for (; !to.empty(); to.pop_back()) from.push_front(std::move(to.back()));
    return to.swap(from);
  }
  // Taking from the front frees one list as the other grows.
  for (; count > 0; --count, from.pop_front()) to.push_back(std::move(from.front()));
}

/// The iterator at an index.
template <typename Range>
auto nth(Range& range, std::size_t index) {
  return range.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace castdedup::dedup
