#pragma once

#include <vector>

#include "dedup/ledger/ledger.hpp"
#include "dedup/merge/overlap.hpp"

namespace castdedup::dedup {

/// A kept line of the page, and the old line whose past it takes.
struct Origin {
  enum class Kind {
    /// The line repeats old text from the start of that line; and from within it.
    Copy,
    Rewrapped,
    /// It is a later form, has more at its end, or is a border in the place of another.
    Changed
  };

  std::size_t line = 0;
  std::size_t old_line = 0;
  Kind kind = Kind::Copy;
  /// How many further old lines it repeats text of.
  std::size_t more = 0;
};

/// How the compared lines of a page go into the ledger.
struct Plan {
  /// The ledger's lines that the steps name.
  LineRange range;
  std::vector<Step> steps;
  std::vector<Origin> origins;
  /// The first line of the page that no step names. From there on it goes to the end of the thread.
  std::size_t rest = 0;
  /// The steps before this one lie above text that the page has added, so they have settled.
  std::size_t settled = 0;
};

/// Within a run one text replaces the other. Around the runs both may have lines; unless a rule says so, both stay.
Plan make_plan(const Overlap& overlap, const Page& page);

}  // namespace castdedup::dedup
