// Finds what two texts share, in order. A line diff cannot see through rewrapping, and a word diff takes quadratic
// time when a redraw skips or adds much. So: find long equal stretches by hashing, keep the longest that agree on
// the order, fill the gaps with equal lines, and drop what is likely to be chance. The cost is near linear.
#pragma once

#include <cstddef>
#include <vector>

#include "dedup/matching/key.hpp"

namespace castdedup {

/// `length` equal key characters, at `before` in the earlier text and at `after` in the later one.
struct Match {
  std::size_t before = 0;
  std::size_t after = 0;
  std::size_t length = 0;

  std::size_t before_end() const { return before + length; }
  std::size_t after_end() const { return after + length; }
};

/// In order in both texts, without overlap. Of equally good places in the earlier text, the last is taken.
std::vector<Match> find_matches(const KeyText& before, const KeyText& after);

}  // namespace castdedup
