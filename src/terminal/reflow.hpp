#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "terminal/row.hpp"
#include "terminal/snapshot.hpp"

namespace castdedup {

/// Wraps rows again for a new size, and keeps the cursor on its character. Blank rows below both the text and the
/// cursor are dropped. Rows that no longer fit `leave` at the top as soon as that is sure, since there may be millions.
/// The cursor's row is an index into the result, and negative if it has left.
std::deque<Row> reflow(const std::vector<Row>& rows, Size size, Cursor& cursor,
                       const std::function<void(const Row&)>& leave);

/// Cuts a row to its first `cols` columns, less the first `skipped` of those.
Row crop(const Row& row, int cols, int skipped = 0);

}  // namespace castdedup
