// A document is millions of small blocks, and a third of a long log's time would go to getting and freeing them.
#pragma once

namespace castdedup {

void tune_heap();

/// Call after a conversion whose document is then given tables. They are too large for the gaps that it has left.
void release_free_heap();

}  // namespace castdedup
