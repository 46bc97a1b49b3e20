#pragma once

#include <map>

#include "dedup/commands/entry.hpp"
#include "dedup/shown_line.hpp"

namespace castdedup::dedup {

struct Match {
  Entry entry;
  /// The end of the lines over which its text goes on.
  std::size_t end = 0;
};

/// By their first lines.
using Matches = std::map<std::size_t, Match>;

/// Looks for each entry among the lines that took their text at about its time. Of two for one line, the better stays.
Matches match_entries(const Entries& entries, const ShownLines& lines);

/// Adds the commands that came with their prompts at one stroke, as those of a script do, or keys that were typed
/// ahead.
void match_prompts(const Entries& entries, const ShownLines& lines, Matches& matches);

/// For a recording that shows no input at all: the lines like `$ make` that start or end a burst of output.
Matches match_quoted(const ShownLines& lines, const std::vector<std::size_t>& pauses);

}  // namespace castdedup::dedup
