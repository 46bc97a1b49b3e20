#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "terminal/row.hpp"

namespace castdedup {

/// The walls that a screen draws with inverse blanks: the columns in which several rows have one. They hold for the
/// other rows too, since an erasure may take a part.
class Stripes {
 public:
  /// With another height, it forgets all rows.
  void resize(std::size_t rows);
  /// Tells whether the row makes a column a stripe.
  bool see(int place, const RowContent& row);
  /// A row's text with a line for each blank in a stripe; nothing if the screen has no inverse blank.
  std::optional<std::string> drawn_in(const RowContent& row) const;
  /// The same for a row that may have come and gone since the screen was seen. It must have an inverse blank itself.
  std::optional<std::string> drawn_in_passing(const RowContent& row) const;

 private:
  bool is_stripe(int col) const;

  /// The columns of each row's inverse blanks, and how many rows have each.
  std::vector<std::vector<int>> blanks_;
  std::map<int, std::size_t> counts_;
};

}  // namespace castdedup
