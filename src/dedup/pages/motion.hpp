#pragma once

#include <vector>

#include "dedup/pages/revision.hpp"
#include "dedup/pages/votes.hpp"

namespace castdedup::dedup {

/// How one screen became the next: `by` rows left at row `at`, and each other row has an heir or is lost.
struct Motion {
  static constexpr int kLost = -1;

  int at = 0;
  int by = 0;
  /// How far the last row with text has moved down.
  int drop = 0;
  /// The old rows that may have changed or moved, in order. Each of the others is its own heir. So a rule starts from
  /// these, and looks at the others only when these give it cause.
  std::vector<int> stirred;
  /// For each old row, how far beneath it its heir is.
  std::vector<int> steps;
  /// For each new row, whether it is no heir.
  std::vector<char> is_free;
  /// The rows above this one have scrolled beside a sidebar.
  int sidebar = 0;

  int heir(int place) const { return place + steps[place]; }
  bool is_new(int to) const { return to >= 0 && to < std::ssize(is_free) && is_free[to] != 0; }
  void pair(int place, int to) {
    steps[place] = to - place;
    is_free[to] = 0;
  }
  bool has_left(int place) const { return place >= at && place < at + by; }
  /// Where a row is if it went with the text.
  int in_step(int place) const { return place < at ? place : place - by; }
};

/// Finds a scroll that a program made by painting its rows again, and what became of each row.
Motion trace(const Sheet& old, const Revision& now, const View& view, const Votes& votes);

}  // namespace castdedup::dedup
