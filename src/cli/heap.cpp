#include "cli/heap.hpp"

#include <malloc.h>

namespace castdedup {

void tune_heap() {
  constexpr int kGrowthBytes = 16 << 20;
  // Fast bins put off merging freed blocks, and then do it with a cache miss for each.
  ::mallopt(M_MXFAST, 0);
  ::mallopt(M_TOP_PAD, kGrowthBytes);
}

void release_free_heap() {
  ::malloc_trim(0);
}

}  // namespace castdedup
