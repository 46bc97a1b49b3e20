// An editor or a pager scrolls sideways to show the rest of long lines. That is a pan.
#pragma once

#include <optional>
#include <vector>

#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// The rows of a view as they were shown, and with the parts joined to them that had been shown before.
struct Panorama {
  ViewRows shown;
  ViewRows whole;
  std::optional<Place> cursor;
  /// The columns that the joined rows hide at their left.
  int offset = 0;
  /// The row that hides them, if it has moved alone.
  std::optional<int> moved_line;

  bool is_joined(int place) const { return whole[place].ink != shown[place].ink; }
};

/// Goes on from `old`, if the view is a pan of it; or else, with `may_stand`, if it leaves the joined rows in place.
std::optional<Panorama> follow_pan(const Panorama& old, const View& view, bool may_stand);

}  // namespace castdedup::dedup
