#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace castdedup {

/// Hashes that are all known before any is looked up, each with a mark. It takes a fifth of a node-based set's memory.
class HashSet {
 public:
  void add(std::size_t hash) { hashes_.push_back(hash); }
  void seal() {
    std::ranges::sort(hashes_);
    marks_.resize(hashes_.size());
    const int bits = std::max(static_cast<int>(std::bit_width(hashes_.size() / kBucket)), 1);
    shift_ = std::numeric_limits<std::size_t>::digits - bits;
    starts_.assign((std::size_t{1} << bits) + 1, 0);
    for (const std::size_t hash : hashes_) ++starts_[(hash >> shift_) + 1];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  }

  bool contains(std::size_t hash) const { return place_of(hash) < hashes_.size(); }
  /// How often it was added.
  std::size_t count(std::size_t hash) const {
    const auto bucket = bucket_of(hash);
    const auto [first, last] = std::equal_range(bucket.begin(), bucket.end(), hash);
    return static_cast<std::size_t>(last - first);
  }
  bool is_marked(std::size_t hash) const { return contains(hash) && marks_[place_of(hash)]; }
  /// Returns whether it is there.
  bool mark(std::size_t hash) {
    const std::size_t place = place_of(hash);
    if (place < hashes_.size()) marks_[place] = true;
    return place < hashes_.size();
  }

 private:
  /// A search of all the hashes would miss the cache at each step. This many fill one line of it.
  static constexpr std::size_t kBucket = 8;

  std::span<const std::size_t> bucket_of(std::size_t hash) const {
    const std::size_t bucket = hash >> shift_;
    return std::span(hashes_).subspan(starts_[bucket], starts_[bucket + 1] - starts_[bucket]);
  }

  std::size_t place_of(std::size_t hash) const {
    const std::span<const std::size_t> bucket = bucket_of(hash);
    const auto place = std::ranges::lower_bound(bucket, hash);
    return place != bucket.end() && *place == hash ? static_cast<std::size_t>(&*place - hashes_.data())
                                                   : hashes_.size();
  }

  std::vector<std::size_t> hashes_;
  std::vector<bool> marks_;
  /// Where the hashes with each value of the top bits start.
  std::vector<std::size_t> starts_;
  int shift_ = 0;
};

}  // namespace castdedup
