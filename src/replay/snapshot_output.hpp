// Output that brings a terminal, ours or any other, to the state in a snapshot.
#pragma once

#include <string>

#include "terminal/snapshot.hpp"

namespace castdedup {

/// Counts from 0.
std::string cursor_to(int row, int col);

/// For a terminal of the snapshot's size, in any state. An alternate screen that is not showing is left out:
/// painting it would show text that is gone.
std::string redraw(const Snapshot& snapshot);

/// For a terminal in its default modes that already has the primary screen and its cursor.
std::string redraw_over_primary(const Snapshot& snapshot);

}  // namespace castdedup
