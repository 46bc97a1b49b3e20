#pragma once

#include <optional>
#include <set>
#include <string>

#include "terminal/row.hpp"

namespace castdedup {

/// The walls that a screen has drawn with inverse blanks. They hold for all its rows, since an erasure may take a part.
class Stripes {
 public:
  /// It takes two rows to tell a stripe from a cursor.
  void see(const RowContent& row, const RowContent& neighbour);
  /// A row's text with a line for each blank in a stripe, if the screen has any.
  std::optional<std::string> drawn_in(const RowContent& row) const;

 private:
  std::set<int> columns_;
};

}  // namespace castdedup
