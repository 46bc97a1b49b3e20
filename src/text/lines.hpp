#pragma once

#include <algorithm>
#include <deque>
#include <iterator>
#include <stdexcept>
#include <variant>

#include "base/index_iterator.hpp"
#include "text/packed_lines.hpp"

namespace castdedup {

/// The lines of a document. They are only ever added to, and short ones are packed. So each is given out as a copy,
/// whose text lasts until a line is added.
class Lines {
 public:
  using value_type = Line;

  Lines() = default;
  template <typename Iterator>
  Lines(Iterator first, Iterator last) {
    std::copy(first, last, std::back_inserter(*this));
  }

  std::size_t size() const { return blocks_.size() * kBlock + last_.size(); }
  bool empty() const { return size() == 0; }
  /// Lends a line to `use`. A copy would count its owners, which is an atomic write and a cache miss.
  auto lend(std::size_t index, const auto& use) const {
    if (index >= size()) throw std::out_of_range("no such line");
    if (index / kBlock == blocks_.size()) return use(last_[index % kBlock]);
    return std::visit([&](const auto& block) { return use(block[index % kBlock]); }, blocks_[index / kBlock]);
  }
  /// Like `lend`, it throws std::out_of_range.
  Line operator[](std::size_t index) const {
    return lend(index, [](Line line) { return line; });
  }
  Line back() const { return (*this)[size() - 1]; }
  IndexIterator<const Lines> begin() const { return {*this, 0}; }
  IndexIterator<const Lines> end() const { return {*this, size()}; }

  void push_back(Line line) {
    last_.push_back(std::move(line));
    if (last_.size() == kBlock) close_block();
  }

 private:
  static constexpr std::size_t kBlock = 256;

  void close_block();

  /// Its small allocations fit into the gaps that a conversion leaves.
  using Loose = std::deque<Line>;

  std::deque<std::variant<Loose, PackedLines>> blocks_;
  Loose last_;
};

}  // namespace castdedup
