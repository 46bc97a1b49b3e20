#pragma once

#include <cstddef>

#include "dedup/primary/stretch.hpp"
#include "dedup/superseded_log.hpp"

namespace castdedup {

/// A stretch of new text leaves all the old in place, but for the end that the program was plainly done with. This
/// removes that end, and settles the rest from `last_start` on.
void take_down_live_area(ShownLines& lines, std::size_t last_start, const Stretch& stretch, SupersededLog& superseded);

}  // namespace castdedup
