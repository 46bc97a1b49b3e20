#pragma once

#include <vector>

#include "text/line.hpp"
#include "text/size.hpp"

namespace castdedup {

/// What stood on the screen: one line for each row, soft wraps not joined, coloured blanks kept.
struct Screen {
  Size size;
  std::vector<Line> lines;

  bool operator==(const Screen&) const = default;
};

}  // namespace castdedup
