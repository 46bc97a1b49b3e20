#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "base/index_iterator.hpp"
#include "dedup/views/ink.hpp"

namespace castdedup::dedup {

/// The numbers from 0 to just before `end`.
std::vector<int> places_up_to(std::size_t end);

struct ViewRow {
  SharedInk ink;
  /// When its text was first written, and when it was last painted.
  Moment written;
  Time painted{};
  bool wrapped = false;
  bool prompt = false;
  /// A row keeps it while it stands or scrolls. Blank rows have none.
  std::uint32_t serial = 0;

  bool operator==(const ViewRow&) const = default;
  /// Inks alone must decide nothing: whether equal rows share one is the chance of a cache.
  bool is_same_row(const ViewRow& other) const { return ink == other.ink && serial == other.serial; }
  bool is_inked() const { return !ink->text().empty(); }
  ViewRow unnumbered() const {
    ViewRow row = *this;
    if (ink->number()) row.ink = ink->unnumbered();
    return row;
  }
  Line dated_line() const {
    Line line = ink->line();
    line.shown = written;
    return line;
  }
};

/// The rows of a view. Copies share them in blocks, until a row of a block is set. So a stage can keep the last rows
/// that it saw, and find what has changed since without looking at the rest.
class ViewRows {
 public:
  using iterator = IndexIterator<const ViewRows>;

  ViewRows() = default;
  /// Each row must be set before it is read.
  explicit ViewRows(std::size_t size);

  iterator begin() const { return {*this, 0}; }
  iterator end() const { return {*this, size_}; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const ViewRow& operator[](std::size_t place) const {
    return (*blocks_)[(first_ + place) / kBlock]->rows[(first_ + place) % kBlock];
  }
  ViewRows part(std::size_t from, std::size_t to) const {
    ViewRows shared = *this;
    shared.first_ += from;
    shared.size_ = to - from;
    return shared;
  }
  void set(std::size_t place, ViewRow&& row);

  /// The places that have another row, in order; and of those that differ in any way, if only in their times.
  /// If the number of rows differs, that is all of them.
  std::vector<int> changed_since(const ViewRows& before) const;
  std::vector<int> touched_since(const ViewRows& before) const;
  /// The end of the rows that hold anything, if only a shade; and of those with text.
  int end_of_paint() const { return end_of(&Block::has_paint); }
  int end_of_text() const { return end_of(&Block::has_text); }
  bool is_blank() const { return end_of_text() == 0; }

 private:
  static constexpr std::size_t kBlock = 8;

  struct Block {
    std::array<ViewRow, kBlock> rows;
    std::bitset<kBlock> has_paint;
    std::bitset<kBlock> has_text;
  };

  template <typename Differ>
  std::vector<int> places_where(const ViewRows& before, Differ differ) const;
  int end_of(std::bitset<kBlock> Block::*marks) const;

  Counted<std::vector<Counted<Block>>> blocks_;
  /// Counted from the start of the first block.
  std::size_t first_ = 0;
  std::size_t size_ = 0;
};

}  // namespace castdedup::dedup
