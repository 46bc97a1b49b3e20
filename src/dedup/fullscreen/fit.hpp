#pragma once

#include <optional>
#include <set>

#include "dedup/fullscreen/scroll.hpp"

namespace castdedup {

/// The rows of a frame that differ from the last one, and the entries that stood there.
struct Band {
  LineRange rows;
  Texts texts;
  Scroll::Positions entries;
  /// The entries just above and below it. After a scroll of a whole page, one of them is the last row to leave.
  std::optional<Scroll::Position> above;
  std::optional<Scroll::Position> below;
  /// Rows that the terminal has scrolled since the last frame, up being positive.
  int scrolled = 0;
  bool resized = false;
  /// Rows that show again what had been drawn over.
  int uncovered = 0;
  /// The length of all keys in the last frame.
  std::size_t screen_keys = 0;
};

/// How many of these rows of the band have a key.
int keyed_rows(const Band& band, LineRange range);

/// Which entries a band shows again.
struct Fit {
  Scroll::Positions window;
  Alignment alignment;
  /// Rows of the band that repeat an earlier page, which stays where it is.
  std::set<std::size_t> copies;
};

/// Tries the nearest explanation first, since text repeats itself: the rows in view and those after them, then those
/// before them, then any place seen before. A fit that settled text contradicts is no fit.
Fit find_fit(Scroll& scroll, const Band& band);

}  // namespace castdedup
