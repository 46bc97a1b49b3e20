#pragma once

#include <utility>
#include <vector>

#include "dedup/pages/slot.hpp"

namespace castdedup::dedup {

/// Rows of an editor that have gone out of sight. They wait here, since a menu that has covered them may close.
class HiddenRows {
 public:
  struct Row {
    int place = 0;
    Slot slot;
  };
  /// The rows that went at one stroke, from the top down.
  using Group = std::vector<Row>;

  bool empty() const { return groups_.empty(); }
  void add(const Slots& rows, const std::vector<int>& places);
  /// Rows that are in their places again get their past back, and wait no longer.
  void give_back(Slots& rows);
  std::vector<Group> release() { return std::exchange(groups_, {}); }

 private:
  std::vector<Group> groups_;
};

}  // namespace castdedup::dedup
