#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "dedup/pages/slot.hpp"

namespace castdedup::dedup {

/// Counts a screen's rows by a hash of theirs, so that no rule has to search them for what is not there. They are
/// counted only once it is asked.
template <std::size_t (Ink::*Hash)() const>
class Census {
 public:
  /// No more of the rows than this have that hash.
  int at_most(const Slots& rows, const Ink& like) const {
    if (counts_.empty()) {
      counts_.resize(std::bit_ceil(kCountsPerRow * rows.size()));
      for (const Slot& slot : rows) ++count_of(slot.ink());
    }
    return count_of(like);
  }
  void replace(const Ink& old, const Ink& now) {
    if (counts_.empty()) return;
    --count_of(old);
    ++count_of(now);
  }
  void forget() { counts_.clear(); }

 private:
  /// So that hashes seldom share a count.
  static constexpr std::size_t kCountsPerRow = 16;

  std::uint32_t& count_of(const Ink& ink) const { return counts_[(ink.*Hash)() & (counts_.size() - 1)]; }

  mutable std::vector<std::uint32_t> counts_;
};

}  // namespace castdedup::dedup
