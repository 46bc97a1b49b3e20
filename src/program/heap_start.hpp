// A document is millions of small blocks, and a third of a long log's time would go to getting and freeing them. A
// short job touches about 2 MiB, and a tenth of its time would go to the faults of small pages.
#pragma once

#include <malloc.h>
#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>

namespace castdedup {

/// Tunes malloc, and has the heap of the thread that makes it go on in one huge page. The rest of a heap has small
/// pages: a fresh huge one takes milliseconds on a virtual machine that hands free memory back to its host.
class HeapStart {
 public:
  HeapStart() {
    // Fast bins put off merging freed blocks, and then do it with a cache miss for each.
    ::mallopt(M_MXFAST, 0);
    ::mallopt(M_TOP_PAD, kGrowth);
    gap_ = std::malloc(kProbe);
    if (!gap_) return;
    const std::size_t length = kHugePage - (reinterpret_cast<std::uintptr_t>(gap_) + kProbe) % kHugePage + kProbe;
    // In a new heap the gap grows in place. In a used one it may move, and the advice is then only wasted.
    ::madvise(static_cast<char*>(gap_) + length, kHugePage, MADV_HUGEPAGE);
    if (void* const longer = std::realloc(gap_, length)) gap_ = longer;
  }
  HeapStart(const HeapStart&) = delete;
  HeapStart& operator=(const HeapStart&) = delete;
  ~HeapStart() { std::free(gap_); }

 private:
  static constexpr int kGrowth = 16 << 20;
  static constexpr std::size_t kHugePage = 2 << 20;
  /// Large enough to make a new heap grow, and too small for malloc to map it elsewhere.
  static constexpr std::size_t kProbe = 120 << 10;

  /// Reaches up to the page. It is never written, and so takes no memory.
  void* gap_ = nullptr;
};

}  // namespace castdedup
