#include "cli/heap.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <utility>

namespace castdedup {
namespace {

/// Set before `main`, so that the heap's first stretch is advised too.
char* advised_end = static_cast<char*>(::sbrk(0));

}  // namespace

void tune_heap() {
  constexpr int kGrowthBytes = 16 << 20;
  // Fast bins put off merging freed blocks, and then do it with a cache miss for each.
  ::mallopt(M_MXFAST, 0);
  ::mallopt(M_TOP_PAD, kGrowthBytes);
}

void release_free_heap() {
  ::malloc_trim(0);
}

void advise_heap_growth() {
  char* const end = static_cast<char*>(::sbrk(0));
  char* const start = std::exchange(advised_end, end);
  if (end > start) ::madvise(start, static_cast<std::size_t>(end - start), MADV_HUGEPAGE);
}

}  // namespace castdedup
