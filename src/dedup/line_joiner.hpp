#pragma once

#include <optional>

#include "terminal/row.hpp"

namespace castdedup {

/// A logical line, with what is known of how it was written.
struct ShownLine {
  Line line;
  Time last_written{};
  /// Rows that it took on the screen.
  std::uint16_t rows = 1;
  /// It grew key by key.
  bool typed = false;
  /// The cursor waited behind it, and a newline followed.
  bool entered = false;
  bool prompt = false;
};

/// Joins soft-wrapped rows into logical lines, without blanks at the end.
class LineJoiner {
 public:
  /// Returns the line that this row ends, if it ends one.
  std::optional<ShownLine> add(const RowContent& row, Moment first_shown);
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
