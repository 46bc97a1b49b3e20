#pragma once

#include <vector>

#include "dedup/pages/slot.hpp"
#include "dedup/pages/votes.hpp"

namespace castdedup::dedup {

/// How one screen became the next: `by` rows left at row `at`, and each other row has an heir or is lost.
struct Motion {
  static constexpr int kLost = -1;

  int at = 0;
  int by = 0;
  /// How far the last row with text has moved down.
  int drop = 0;
  std::vector<int> heirs;
  /// For each new row, whether it is an heir.
  std::vector<char> taken;
  /// The rows above this one have scrolled beside a sidebar.
  int sidebar = 0;

  int heir(int place) const { return heirs[static_cast<std::size_t>(place)]; }
  bool is_new(int to) const { return to >= 0 && to < std::ssize(taken) && taken[static_cast<std::size_t>(to)] == 0; }
  void pair(int place, int to) {
    heirs[static_cast<std::size_t>(place)] = to;
    taken[static_cast<std::size_t>(to)] = 1;
  }
  bool has_left(int place) const { return place >= at && place < at + by; }
  /// Where a row is if it went with the text.
  int in_step(int place) const { return place < at ? place : place - by; }
};

/// Finds a scroll that a program made by painting its rows again, and what became of each row. `now` includes the rows
/// that the terminal scrolled away.
Motion trace(const Slots& old, const Slots& now, const Votes& votes);

}  // namespace castdedup::dedup
