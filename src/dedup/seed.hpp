#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace castdedup::dedup {

constexpr std::size_t kSeedLength = 16;

/// Finds texts by their first `kSeedLength` bytes, wherever another text has them.
class SeedTable {
 public:
  explicit SeedTable(std::size_t capacity) : heads_(std::bit_ceil(capacity + 1) * 16), sieve_(heads_.size() * kWord) {}

  void add(const char* seed, std::size_t value) {
    std::uint32_t& head = heads_[bucket(seed)];
    entries_.push_back({value, head});
    head = static_cast<std::uint32_t>(entries_.size());
    for (std::size_t offset = 0; offset < kWord; ++offset) sieve_[mesh(seed + offset)] = true;
  }

  /// Visits each place of a text with the values of up to `most` candidates, the last added first. The caller compares
  /// the text.
  template <typename Visit>
  void scan(std::string_view text, std::size_t most, Visit visit) const {
    // A seed covers one of these words wherever it starts, so most places need no look.
    for (std::size_t word = 0; word + kWord <= text.size(); word += kWord) {
      if (!sieve_[mesh(&text[word])]) continue;
      for (std::size_t place = word - std::min(word, kWord - 1); place <= word && place + kSeedLength <= text.size();
           ++place) {
        std::size_t seen = 0;
        for (std::uint32_t entry = heads_[bucket(&text[place])]; entry != 0 && seen++ < most;
             entry = entries_[entry - 1].earlier)
          visit(place, entries_[entry - 1].value);
      }
    }
  }

 private:
  static constexpr std::size_t kWord = kSeedLength / 2;

  struct Entry {
    std::size_t value = 0;
    std::uint32_t earlier = 0;
  };

  static std::uint64_t word_at(const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, kWord);
    return word;
  }
  static std::uint64_t mixed(std::uint64_t word) { return word * 0x9e3779b97f4a7c15U; }
  std::size_t mesh(const char* bytes) const { return mixed(word_at(bytes)) >> (std::countl_zero(sieve_.size()) + 1); }
  std::size_t bucket(const char* seed) const {
    return ((mixed(word_at(seed)) ^ word_at(seed + kWord)) * 0xc2b2ae3d27d4eb4fU >> 32U) & (heads_.size() - 1);
  }

  std::vector<std::uint32_t> heads_;
  std::vector<bool> sieve_;
  std::vector<Entry> entries_;
};

}  // namespace castdedup::dedup
