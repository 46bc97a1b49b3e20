#pragma once

#include <vector>

#include "dedup/commands/entry.hpp"
#include "dedup/shown_lines.hpp"
#include "document/document.hpp"

namespace castdedup::dedup {

struct PlacedCommand {
  /// The first line of its prompt.
  std::size_t line = 0;
  Command command;
};

/// Finds the line of each entry, and gives it the time of its Enter. The result is in the order of the lines.
/// `pauses` are the lines that came a glimpse or more after the one before.
std::vector<PlacedCommand> place_commands(const Entries& entries, ShownLines& lines,
                                          const std::vector<std::size_t>& pauses);

}  // namespace castdedup::dedup
