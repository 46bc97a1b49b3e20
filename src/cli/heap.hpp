#pragma once

namespace castdedup {

/// Call after a conversion whose document is then given tables. They are too large for the gaps that it has left.
void release_free_heap();

}  // namespace castdedup
