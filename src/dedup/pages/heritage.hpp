#pragma once

#include <vector>

#include "dedup/pages/change.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup::dedup {

/// What became of the old rows, besides their heirs.
struct Bequest {
  /// The rows that a sticky heading has come to cover. They have left the screen too.
  std::vector<int> covered;
  /// Some row stood for a second, and changed only in its figures.
  bool ticked = false;
  /// Rows that outlast the typing of a line beneath them were no menu, but what it has found.
  bool ends_menu = false;
};

/// Gives each new row the past of the old row that it comes from, and learns from how the rows moved which are text
/// and which are the program's own. With `is_typing`, rows that arrive belong to a menu.
Bequest inherit(Change& change, Page& page, Votes& votes, bool is_typing);

}  // namespace castdedup::dedup
