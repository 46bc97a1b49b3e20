#include "cli/heap.hpp"

#include <malloc.h>

#include <system_error>

#include "base/side_thread.hpp"

namespace castdedup {

void prepare_side_heap() {
  try {
    start_side_thread([] { ::operator delete(::operator new(1)); }).detach();
  } catch (const std::system_error&) {
    // The job may need no thread at all.
  }
}

void release_free_heap() {
  ::malloc_trim(0);
}

}  // namespace castdedup
