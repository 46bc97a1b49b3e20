#pragma once

#include <vector>

#include "dedup/merge/runs.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup::dedup {

/// The runs by which a page lies on the old text: in order in both, and with no line in two of them.
struct Chain {
  std::vector<Run> runs;
  /// What it repeats, less what the two texts contradict before, between and after its runs.
  Offset score = 0;
};

/// The best chain, which is empty unless it scores. `last_page` is where the page before lies.
Chain best_chain(const std::vector<Run>& runs, const Strand& old, const Strand& now, LineRange last_page,
                 const Page& page);

/// The lines of the strand around one that are of its thread. Beyond them nothing contradicts a page.
LineRange thread_around(const Strand& old, std::size_t line);

}  // namespace castdedup::dedup
