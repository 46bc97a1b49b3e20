#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace castdedup {

/// The most indexes below `count`, in order, whose keys never decrease. Patience sorting: n log n, and linear where
/// the keys are in order already.
template <typename KeyOf>
std::vector<std::uint32_t> longest_increasing_run(std::size_t count, KeyOf key_of) {
  const auto is_less = [&](std::uint32_t a, std::uint32_t b) { return key_of(a) < key_of(b); };
  // `run[n]` is the index that ends the best run of n + 1 so far.
  std::vector<std::uint32_t> run;
  std::vector<std::uint32_t> previous(count);
  for (std::uint32_t index = 0; index < count; ++index) {
    const bool extends = run.empty() || !is_less(index, run.back());
    const auto place = extends ? run.end() : std::upper_bound(run.begin(), run.end(), index, is_less);
    if (place != run.begin()) previous[index] = place[-1];
    (extends ? run.emplace_back() : *place) = index;
  }
  for (std::size_t length = run.size(); length > 1; --length) run[length - 2] = previous[run[length - 1]];
  return run;
}

}  // namespace castdedup
