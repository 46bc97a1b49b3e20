#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace castdedup {

/// Hashes that are all known before any is looked up, each with a mark. It takes a fifth of a node-based set's memory.
class HashSet {
 public:
  /// Those with one `home` are kept together, so that to look up several misses the processor's cache only once.
  struct Key {
    Key(std::size_t own) : Key(own, own) {}
    Key(std::size_t own, std::size_t near) : hash(own), home(near) {}

    std::size_t hash;
    std::size_t home;
  };

  /// `list` gives each key to the function that it is given. It is called twice, so that no key is held twice.
  HashSet(std::size_t homes, const auto& list) : starts_(homes / kHomesPerBucket + 2) {
    list([&](Key key) { ++starts_[bucket_number(key)]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    hashes_.resize(starts_.back());
    marks_.resize(starts_.back());
    list([&](Key key) { hashes_[--starts_[bucket_number(key)]] = key.hash; });
    for (auto start = starts_.begin(); start + 1 != starts_.end(); ++start)
      std::sort(hashes_.begin() + start[0], hashes_.begin() + start[1]);
  }

  bool contains(Key key) const { return place_of(key) < hashes_.size(); }
  /// How often it was listed.
  std::size_t count(Key key) const {
    const auto bucket = bucket_of(key);
    const auto [first, last] = std::equal_range(bucket.begin(), bucket.end(), key.hash);
    return static_cast<std::size_t>(last - first);
  }
  bool is_marked(Key key) const {
    const std::size_t place = place_of(key);
    return place < hashes_.size() && marks_[place];
  }
  /// Returns whether it is there.
  bool mark(Key key) {
    const std::size_t place = place_of(key);
    if (place < hashes_.size()) marks_[place] = true;
    return place < hashes_.size();
  }

 private:
  static constexpr std::size_t kHomesPerBucket = 4;

  std::size_t bucket_number(Key key) const { return (key.home >> 32U) * (starts_.size() - 1) >> 32U; }

  std::span<const std::size_t> bucket_of(Key key) const {
    const std::size_t bucket = bucket_number(key);
    return std::span(hashes_).subspan(starts_[bucket], starts_[bucket + 1] - starts_[bucket]);
  }

  std::size_t place_of(Key key) const {
    const std::span<const std::size_t> bucket = bucket_of(key);
    const auto place = std::ranges::lower_bound(bucket, key.hash);
    return place != bucket.end() && *place == key.hash ? static_cast<std::size_t>(&*place - hashes_.data())
                                                       : hashes_.size();
  }

  std::vector<std::size_t> hashes_;
  std::vector<bool> marks_;
  /// Where each bucket starts, and the last ends.
  std::vector<std::uint32_t> starts_;
};

}  // namespace castdedup
