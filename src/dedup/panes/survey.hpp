#pragma once

#include <set>
#include <vector>

#include "dedup/panes/walls.hpp"

namespace castdedup::dedup {

/// Knows which lines in the latest view of a pane could be walls.
class Survey {
 public:
  void see(const View& view);
  std::vector<Wall> find_walls();
  /// Most level lines near an edge are no walls, and a trial holds views back.
  bool is_worth_trial(Wall wall) const;
  /// Whether a wall is still there. A popup may cover half of it.
  bool still_stands(Wall wall);
  /// Whether it lies as walls mostly do. Otherwise it is more often part of a table, a header or an input box.
  bool is_likely(Wall wall);

 private:
  /// Of the rows above `end`: those that lack an upright wall, in which text starts at it, and with a letter in it.
  struct Tally {
    Wall wall;
    int end = 0;
    int gaps = 0;
    int starts = 0;
    int crossings = 0;
    bool is_wanted = true;

    void count(const Ink& ink, int step);
  };

  void recount(const ViewRows& before, const std::vector<int>& changed);
  void find_levels(const std::vector<int>& changed);
  void find_uprights(const Ink& ink, std::vector<Wall>& walls);
  bool spans(Wall wall, int most_gaps);

  /// Only its size and its rows are kept.
  View view_;
  std::vector<Tally> tallies_;
  std::set<int> levels_;
};

}  // namespace castdedup::dedup
