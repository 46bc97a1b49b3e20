#pragma once

#include <vector>

#include "document/line.hpp"
#include "document/size.hpp"

namespace castdedup {

/// What stood on the screen: one line for each row, soft wraps not joined, coloured blanks kept.
struct Screen {
  Size size;
  std::vector<Line> lines;

  bool operator==(const Screen&) const = default;
};

}  // namespace castdedup
