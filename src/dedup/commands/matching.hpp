#pragma once

#include <map>

#include "dedup/commands/entry.hpp"
#include "dedup/shown_lines.hpp"

namespace castdedup::dedup {

struct Match {
  Entry entry;
  /// The end of the lines over which its text goes on.
  std::size_t end = 0;
};

/// By their first lines.
using Matches = std::map<std::size_t, Match>;

/// Looks for each entry among the lines that took their text at about its time, and then for other lines with the same
/// prompts. `pauses` are the lines that came a glimpse or more after the one before.
Matches find_matches(const Entries& entries, const ShownLines& lines, const std::vector<std::size_t>& pauses);

}  // namespace castdedup::dedup
