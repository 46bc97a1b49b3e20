#pragma once

#include <cstddef>
#include <vector>

#include "dedup/shown_line.hpp"

namespace castdedup {

/// Says where in a text a moment falls. Lines are nearly in the order in which they were first shown, but not quite:
/// a footer is older than the lines above it, and a redraw can put a new line among old ones. So the longest run
/// that is in order decides, and each other line goes with the one before it.
class Chronology {
 public:
  /// The lines must outlive it.
  explicit Chronology(const ShownLines& lines);

  bool in_order() const { return leaders_.empty(); }
  Moment moment_of(std::size_t line) const;
  /// The first line that was shown at or after a moment, or the end.
  std::size_t first_line_from(Moment moment) const;

 private:
  const ShownLines& lines_;
  /// For each line, the line whose moment it takes. Empty if all are in order.
  std::vector<std::uint32_t> leaders_;
};

}  // namespace castdedup
