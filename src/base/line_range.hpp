#pragma once

#include <cstddef>

namespace castdedup {

/// Lines [begin, end).
struct LineRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  bool empty() const { return begin == end; }
};

}  // namespace castdedup
