// The program's `new` and `delete`. glibc keeps seven freed blocks of a size for each thread, and takes a lock for any
// more. The threads of a conversion free each other's lines and would sleep on that lock, so here each keeps more.
// An allocator from a library costs a short job more to start than it saves.
#include <malloc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <utility>

#include "program/heap_start.hpp"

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

std::size_t steps_for(std::size_t size) {
  return (std::max(size, kLeast) - kLeast + kStep - 1) / kStep;
}

std::size_t size_at(std::size_t steps) {
  return kLeast + steps * kStep;
}

/// Out of line, so that taking a spare block saves no registers.
[[gnu::noinline]] void* allocate(std::size_t size) {
  thread_local const castdedup::HeapStart start;
  thread_local const Sweeper sweeper;
  if (void* const memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}

void keep(void* memory, std::size_t steps) {
  if (steps >= kSizes || bins[steps].bytes >= kBytesOfASize) return std::free(memory);
  bins[steps].bytes += size_at(steps);
  bins[steps].first = new (memory) Block{bins[steps].first};
}

}  // namespace

void* operator new(std::size_t size) {
  const std::size_t steps = steps_for(size);
  if (steps >= kSizes) return allocate(size);
  if (!bins[steps].first) return allocate(size_at(steps));
  bins[steps].bytes -= size_at(steps);
  return std::exchange(bins[steps].first, bins[steps].first->next);
}

void operator delete(void* memory) noexcept {
  if (memory) keep(memory, (::malloc_usable_size(memory) - kLeast) / kStep);
}

void operator delete(void* memory, std::size_t size) noexcept {
  if (memory) keep(memory, steps_for(size));
}
