#include "cli/heap.hpp"

#include <malloc.h>

#include "base/side_thread.hpp"

namespace castdedup {

void prepare_side_heap() {
  start_side_thread([] { ::operator delete(::operator new(1)); }).detach();
}

void release_free_heap() {
  ::malloc_trim(0);
}

}  // namespace castdedup
