#pragma once

#include <optional>

#include "dedup/shown_line.hpp"
#include "terminal/row.hpp"

namespace castdedup {

/// Joins soft-wrapped rows into logical lines, without blanks at the end.
class LineJoiner {
 public:
  /// Returns the line that this row ends, if it ends one.
  std::optional<ShownLine> add(const RowContent& row, const RowHistory& history);
  /// Returns the line that is still open, if there is one.
  std::optional<ShownLine> finish();

 private:
  LineBuilder text_;
  std::optional<ShownLine> open_;
  int keystrokes_ = 0;
  /// A blank row was never written, so it takes the moment of the line before it.
  Moment last_shown_;
};

}  // namespace castdedup
