#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace castdedup {

/// Values that are all known before any is looked up, filed by a hash. It takes a fifth of a node-based set's memory.
template <typename Value>
class Buckets {
 public:
  /// `list` gives about `count` pairs of a hash and a value to the function that it is given. It is called twice, so
  /// that no value is held twice. Each bucket is sorted by `is_less`.
  Buckets(std::size_t count, const auto& list, const auto& is_less) : starts_(count / kPerBucket + 2) {
    list([&](std::uint64_t hash, Value /*value*/) { ++starts_[number_of(hash)]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    values_.resize(starts_.back());
    list([&](std::uint64_t hash, Value value) { values_[--starts_[number_of(hash)]] = value; });
    for (auto start = starts_.begin(); start + 1 != starts_.end(); ++start)
      std::sort(values_.begin() + start[0], values_.begin() + start[1], is_less);
  }

  std::span<const Value> operator[](std::uint64_t hash) const {
    const std::size_t bucket = number_of(hash);
    return std::span(values_).subspan(starts_[bucket], starts_[bucket + 1] - starts_[bucket]);
  }
  std::span<const Value> values() const { return values_; }

 private:
  static constexpr std::size_t kPerBucket = 4;

  std::size_t number_of(std::uint64_t hash) const { return (hash >> 32U) * (starts_.size() - 1) >> 32U; }

  std::vector<Value> values_;
  /// Where each bucket starts, and the last ends.
  std::vector<std::uint32_t> starts_;
};

class HashSet {
 public:
  /// `list` gives about `count` hashes to the function that it is given.
  HashSet(std::size_t count, const auto& list)
      : buckets_(
            count, [&](const auto& add) { list([&](std::uint64_t hash) { add(hash, hash); }); }, std::less()) {}

  bool contains(std::uint64_t hash) const { return std::ranges::binary_search(buckets_[hash], hash); }

 private:
  Buckets<std::uint64_t> buckets_;
};

}  // namespace castdedup
