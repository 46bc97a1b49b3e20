#include "cli/heap.hpp"

#include <malloc.h>

namespace castdedup {

void release_free_heap() {
  ::malloc_trim(0);
}

}  // namespace castdedup
