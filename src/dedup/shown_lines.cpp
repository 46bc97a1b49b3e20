#include "dedup/shown_lines.hpp"

#include <algorithm>
#include <array>

#include "dedup/key.hpp"
#include "text/packed_lines.hpp"

namespace castdedup::dedup {
namespace {

std::size_t checksum_of(const std::vector<ShownLine>& lines) {
  return hash_of({reinterpret_cast<const char*>(lines.data()), lines.size() * sizeof(ShownLine)});
}

}  // namespace

/// Neighbours mostly have the same past, if its times are counted from their births. So each past is kept once.
class ShownLines::Packed {
 public:
  explicit Packed(std::vector<ShownLine> lines) : lines_(take_texts(lines)) {
    for (std::size_t index = 0; ShownLine & past : lines) {
      past.since -= past.born();
      past.painted -= past.born();
      past.opening = 0;
      const auto known = std::ranges::find(pasts_, past);
      past_numbers_[index++] = static_cast<std::uint8_t>(known - pasts_.begin());
      if (known == pasts_.end()) pasts_.push_back(std::move(past));
    }
    pasts_.shrink_to_fit();
  }

  std::vector<ShownLine> unpack() const {
    std::vector<ShownLine> lines;
    lines.reserve(kBlock);
    for (const std::uint8_t number : past_numbers_) lines.push_back(pasts_[number]);
    for (std::size_t index = 0; ShownLine & line : lines) lines_.copy_to(line.line, index++);
    for (ShownLine& line : lines) {
      line.since += line.born();
      line.painted += line.born();
    }
    return lines;
  }

 private:
  /// Each line is left empty, but with its moment.
  static std::array<Line, kBlock> take_texts(std::vector<ShownLine>& lines) {
    std::array<Line, kBlock> texts;
    std::ranges::transform(lines, texts.begin(), [](ShownLine& each) { return std::move(each.line); });
    return texts;
  }

  PackedLines lines_;
  std::vector<ShownLine> pasts_;
  std::array<std::uint8_t, kBlock> past_numbers_{};
};

void ShownLines::Block::pack() {
  if (lines.empty()) return;
  if (packed && checksum != checksum_of(lines)) packed.reset();
  if (!packed && !PackedLines::are_short(lines)) return;
  std::vector<ShownLine> open = std::exchange(lines, {});
  if (!packed) packed = std::make_shared<const Packed>(std::move(open));
}

void ShownLines::swap(ShownLines& other) noexcept {
  std::swap(blocks_, other.blocks_);
  std::swap(first_, other.first_);
  std::swap(end_, other.end_);
  std::swap(reopened_, other.reopened_);
  std::swap(reopenings_, other.reopenings_);
}

void ShownLines::push_front(ShownLine&& line) {
  if (first_ == 0) {
    const std::size_t more = blocks_.size() / 2 + 1;
    blocks_.insert(blocks_.begin(), more, {});
    for (std::size_t& number : reopened_) number += more;
    first_ += more * kBlock;
    end_ += more * kBlock;
  }
  if (Block& block = blocks_[--first_ / kBlock]; !block.packed) block.lines.resize(kBlock);
  front() = std::move(line);
}

void ShownLines::erase(iterator from, iterator to) {
  std::ptrdiff_t count = to - from;
  if (count == 0) return;
  if (from - begin() < end() - to) {
    for (std::move_backward(begin(), from, to); count > 0; --count) pop_front();
  } else {
    for (std::move(to, end(), from); count > 0; --count) pop_back();
  }
}

void ShownLines::open_at_end() {
  if (end_ / kBlock == blocks_.size()) blocks_.emplace_back();
  if (Block& block = blocks_[end_ / kBlock]; !block.packed) block.lines.resize(kBlock);
  if (size() >= kLastLines + kBlock) blocks_[(end_ - kLastLines) / kBlock - 1].pack();
}

void ShownLines::reopen(std::size_t number) const {
  Block& opened = blocks_[number];
  opened.lines = opened.packed->unpack();
  opened.checksum = checksum_of(opened.lines);
  reopened_.push_back(number);
  if (++reopenings_ % kReachedBlocks != 0) return;
  std::erase_if(reopened_, [&](std::size_t each) {
    Block& block = blocks_[each];
    if (block.packed && reopenings_ - block.reached <= kReachedBlocks) return false;
    if (block.packed) block.pack();
    return true;
  });
}

}  // namespace castdedup::dedup
