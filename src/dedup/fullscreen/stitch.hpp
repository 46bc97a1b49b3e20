#pragma once

#include "dedup/fullscreen/fit.hpp"
#include "dedup/superseded_log.hpp"

namespace castdedup {

/// What stitching one frame did.
struct Stitch {
  /// Rows moved up together.
  bool scrolled = false;
  /// Most of the screen was replaced, and these entries of it were kept although they had not settled.
  Scroll::Positions turned_page;
  std::size_t matched_rows = 0;
  std::size_t removed_rows = 0;
};

/// Puts a band's rows into the scroll, in the place of the entries that they show again. A row that vanishes stays
/// if it scrolled away, had settled, or went with its whole page. `last_frame` is when the band's entries last stood.
Stitch stitch(Scroll& scroll, const Frame& frame, const Band& band, Moment last_frame, SupersededLog& superseded);

}  // namespace castdedup
