#pragma once

#include <algorithm>
#include <bitset>
#include <unordered_map>

#include "dedup/views/ink.hpp"

namespace castdedup::dedup {

/// Learns which rows are a program's own: its headers, input boxes and status lines. A row's shape gains a vote when it
/// keeps its place while text goes by, and loses one when it goes with the text.
class Votes {
 public:
  void kept_its_place(std::string_view shape) {
    if (shape.empty()) return;
    const std::size_t hash = hash_of(shape);
    votes_[hash] = std::min(votes_[hash] + 1, kMostVotes);
    may_have_votes_.set(hash % kSieve);
  }
  void went_with_text(const Ink& ink) {
    if (const auto entry = votes_.empty() ? votes_.end() : votes_.find(ink.shape_hash()); entry != votes_.end())
      entry->second = std::max(entry->second - 1, -kMostVotes);
  }
  void forget(const Ink& ink) { votes_.erase(ink.shape_hash()); }
  bool is_chrome(const Line& line) const { return !votes_.empty() && has_won(RowText::of(line)->shape_hash()); }
  /// Whether a row has a key, and is not the program's own.
  bool is_text(const Ink& ink) const { return !ink.key().empty() && (votes_.empty() || !has_won(ink.shape_hash())); }

 private:
  /// So that a long past can still be outvoted.
  static constexpr int kMostVotes = 24;
  static constexpr std::size_t kSieve = 1024;

  bool has_won(std::size_t shape) const {
    if (!may_have_votes_[shape % kSieve]) return false;
    const auto entry = votes_.find(shape);
    return entry != votes_.end() && entry->second > 1;
  }

  std::unordered_map<std::size_t, int> votes_;
  /// Each row of each view is asked about, and few have votes.
  std::bitset<kSieve> may_have_votes_;
};

}  // namespace castdedup::dedup
