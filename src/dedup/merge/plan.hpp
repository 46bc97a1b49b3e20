#pragma once

#include <vector>

#include "dedup/ledger/ledger.hpp"
#include "dedup/merge/overlap.hpp"

namespace castdedup::dedup {

/// How the compared lines of a page go into the ledger.
struct Plan {
  /// The ledger's lines that the steps name.
  LineRange range;
  std::vector<Step> steps;
  /// Each kept line of the page that is a copy, with the old line whose past it takes.
  std::vector<std::pair<std::size_t, std::size_t>> origins;
  /// The first line of the page that no step names. From there on it goes to the end of the thread.
  std::size_t rest = 0;
  /// The steps before this one lie above text that the page has added, so they have settled.
  std::size_t settled = 0;
};

/// Within a run one text replaces the other. Around the runs both may have lines; unless a rule says so, both stay.
Plan make_plan(const Overlap& overlap, const Page& page);

}  // namespace castdedup::dedup
