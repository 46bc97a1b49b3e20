#pragma once

#include <vector>

#include "dedup/commands/commands.hpp"

namespace castdedup::dedup {

/// Text that is older than the command above it, and of another thread, is another pane's and not its output. If
/// nothing was entered there, this moves it before the text that it stood beside, but past none of the `fences`, which
/// are in order. Returns the lines at which such a pane starts, or the text after it.
std::vector<std::size_t> order_side_panes(std::vector<PlacedCommand>& commands, ShownLines& lines,
                                          const std::vector<std::size_t>& fences);

}  // namespace castdedup::dedup
