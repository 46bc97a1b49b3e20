#pragma once

#include <optional>
#include <string>

#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// Some rows that the terminal wrapped, as one text. Rows above the screen are those that have just scrolled out.
struct Stretch {
  int first = 0;
  int last = 0;
  std::string text;
  Time painted{};
  /// It is one row, and ends at the right edge or just short of it.
  bool reaches_margin = false;
};

/// Where the next key would go: the cursor, or the mark that a program draws in its place.
struct Caret {
  Place place;
  bool is_drawn = false;
  /// The first row of its stretch, and the text of that on each side.
  int first = 0;
  std::string before;
  std::string after;
};

std::optional<Caret> find_caret(const View& view);

/// What stands where the view before had its row `row`.
std::optional<Stretch> stretch_from(const View& view, int row);

}  // namespace castdedup::dedup
