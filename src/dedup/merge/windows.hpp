// A shell's window comes back just as it was left: the end of one thread, down to its prompt or its last command. That
// needs no weighing, however little it shows, and however like another window it is.
#pragma once

#include <optional>

#include "base/line_range.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup::dedup {

/// The first `shown` lines of a page are these of the ledger. It has a newer form of an idle prompt at their end.
struct Window {
  LineRange lines;
  std::size_t shown = 0;
};

/// Looks among the threads that end after the line `oldest`.
std::optional<Window> find_window(const ShownLines& lines, std::size_t oldest, const Page& page);

/// Whether a page begins with no more than a shell's prompt, whose first rows any window has.
bool opens_with_prompt_alone(const Page& page);

}  // namespace castdedup::dedup
