#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

namespace castdedup::dedup {

constexpr std::size_t kSeedLength = 16;

/// Finds texts by their first `kSeedLength` bytes, quickly enough to be asked at every byte of another text.
class SeedTable {
 public:
  explicit SeedTable(std::size_t capacity) : heads_(std::bit_ceil(capacity + 1) * 16) {}

  void add(const char* seed, std::size_t value) {
    std::uint32_t& head = heads_[bucket(seed)];
    entries_.push_back({value, head});
    head = static_cast<std::uint32_t>(entries_.size());
  }

  /// The values of up to `most` candidates, the last added first. The caller compares the text.
  template <typename Visit>
  void for_each(const char* seed, std::size_t most, Visit visit) const {
    for (std::uint32_t entry = heads_[bucket(seed)]; entry != 0 && most > 0;
         entry = entries_[entry - 1].earlier, --most)
      visit(entries_[entry - 1].value);
  }

 private:
  struct Entry {
    std::size_t value = 0;
    std::uint32_t earlier = 0;
  };

  std::size_t bucket(const char* seed) const {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    std::memcpy(&low, seed, sizeof low);
    std::memcpy(&high, seed + sizeof low, sizeof high);
    return ((low * 0x9e3779b97f4a7c15U ^ high) * 0xc2b2ae3d27d4eb4fU >> 32U) & (heads_.size() - 1);
  }

  std::vector<std::uint32_t> heads_;
  std::vector<Entry> entries_;
};

}  // namespace castdedup::dedup
