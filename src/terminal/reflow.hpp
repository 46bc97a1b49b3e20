#pragma once

#include <vector>

#include "terminal/row.hpp"
#include "terminal/snapshot.hpp"

namespace castdedup {

/// Wraps rows again for a new size, and keeps the cursor on its character. Blank rows below both the text and the
/// cursor are dropped. The result can be taller than the screen; the cursor's row is an index into it.
std::vector<Row> reflow(const std::vector<Row>& rows, int cols, Cursor& cursor);

/// Cuts a row to its first `cols` columns, less the first `skipped` of those.
Row crop(const Row& row, int cols, int skipped = 0);

}  // namespace castdedup
