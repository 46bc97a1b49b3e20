#pragma once

#include <vector>

#include "dedup/pages/change.hpp"

namespace castdedup::dedup {

/// Rows that are painted over, though they came with the text that still stands above them. They are text too.
std::vector<int> find_covered(const Change& change);

/// The last rows of the screen, if they had text and over a third of the screen has sunk into their place. A prompt or
/// a status line would have stayed.
int count_sunk_out(const Change& change);

/// Rows that are pushed off the foot as text is painted lower. They were not written over.
std::vector<int> find_fallen(const Change& change);

}  // namespace castdedup::dedup
