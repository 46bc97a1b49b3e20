// Myers' algorithm with a cap on its search, so that time and memory stay near linear on any input. Debian's libdtl
// has no cap on time, and two long logs that differ throughout are just what a failing regression test gives.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/line_range.hpp"

namespace castdedup {

/// Old lines that give way to new ones. Either range may be empty.
struct Change {
  LineRange old_lines;
  LineRange new_lines;
};

/// The changes, in order. They are the fewest lines possible unless that is over a thousand.
std::vector<Change> diff_lines(std::span<const std::string_view> old_lines,
                               std::span<const std::string_view> new_lines);

}  // namespace castdedup
