// Myers' algorithm with a cap on its search, so that time and memory stay near linear on any input. Debian's libdtl
// has no cap on time, and two long logs that differ throughout are just what a failing regression test gives.
#pragma once

#include <vector>

#include "base/line_range.hpp"
#include "text/lines.hpp"

namespace castdedup {

/// Old lines that give way to new ones. Either range may be empty.
struct Change {
  LineRange old_lines;
  LineRange new_lines;
};

/// The changes to the text, in order. They are the fewest lines possible unless that is over a thousand.
std::vector<Change> diff_lines(const Lines& old_lines, const Lines& new_lines);

}  // namespace castdedup
