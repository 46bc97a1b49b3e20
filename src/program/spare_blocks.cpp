// The program's `new` and `delete`. glibc keeps seven freed blocks of a size for each thread, and takes a lock for any
// more. The threads of a conversion free each other's lines and would sleep on that lock, so here each keeps more.
// An allocator from a library costs a short job more to start than it saves.
#include <malloc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <utility>

namespace {

/// malloc's blocks have the least size, or some steps more.
constexpr std::size_t kLeast = 24;
constexpr std::size_t kStep = 16;
/// These bound what a thread keeps.
constexpr std::size_t kSizes = 256;
constexpr std::size_t kBytesOfASize = 16384;

struct Block {
  Block* next = nullptr;
};

struct Bin {
  Block* first = nullptr;
  std::size_t bytes = 0;
};

thread_local std::array<Bin, kSizes> bins;

/// Empties the bins when their thread ends, and leaves no room in them.
struct Sweeper {
  ~Sweeper() {
    for (Bin& bin : bins) {
      while (bin.first) std::free(std::exchange(bin.first, bin.first->next));
      bin.bytes = kBytesOfASize;
    }
  }
};

}  // namespace

void* operator new(std::size_t size) {
  size = std::max(size, kLeast);
  if (const std::size_t steps = (size - kLeast + kStep - 1) / kStep; steps < kSizes && bins[steps].first) {
    bins[steps].bytes -= kLeast + steps * kStep;
    return std::exchange(bins[steps].first, bins[steps].first->next);
  }
  if (void* const memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  if (!memory) return;
  const std::size_t steps = (::malloc_usable_size(memory) - kLeast) / kStep;
  if (steps >= kSizes || bins[steps].bytes >= kBytesOfASize) return std::free(memory);
  thread_local const Sweeper sweeper;
  bins[steps].bytes += kLeast + steps * kStep;
  bins[steps].first = new (memory) Block{bins[steps].first};
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  operator delete(memory);
}
