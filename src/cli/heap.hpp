#pragma once

namespace castdedup {

/// Call early in a command that converts one file. A thread's first allocation takes a quarter of a millisecond, so a
/// short-lived thread makes one now. malloc then hands its heap to the next thread that starts.
void prepare_side_heap();

/// Call after a conversion whose document is then given tables. They are too large for the gaps that it has left.
void release_free_heap();

}  // namespace castdedup
