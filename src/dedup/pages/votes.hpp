#pragma once

#include <algorithm>
#include <unordered_map>

#include "dedup/key.hpp"

namespace castdedup {

/// Learns which rows are a program's own: its headers, input boxes and status lines. A row's shape gains a vote when it
/// keeps its place while text goes by, and loses one when it goes with the text.
class Votes {
 public:
  void kept_its_place(std::string_view shape) {
    if (!shape.empty()) votes_[hash_of(shape)] = std::min(votes_[hash_of(shape)] + 1, kMostVotes);
  }
  void went_with_text(std::string_view shape) {
    if (const auto entry = votes_.find(hash_of(shape)); entry != votes_.end() && --entry->second < -kMostVotes)
      ++entry->second;
  }
  bool is_chrome(std::string_view shape) const {
    const auto entry = votes_.find(hash_of(shape));
    return entry != votes_.end() && entry->second > 1;
  }

 private:
  /// So that a long past can still be outvoted.
  static constexpr int kMostVotes = 24;

  std::unordered_map<std::size_t, int> votes_;
};

}  // namespace castdedup
