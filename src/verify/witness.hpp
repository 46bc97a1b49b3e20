#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cast/reader.hpp"

namespace castdedup {

/// A line that a document must account for.
struct Sighting {
  enum class Place { ScrolledOff, AtClear, AtEnd, Alternate };

  Place place = Place::ScrolledOff;
  std::string_view text;
  /// When it was last seen.
  Time time{};
  int cols = 0;
  /// Nothing has been erased or resized yet, so it cannot be a redrawn copy of another line.
  bool before_any_redraw = false;
};

/// Replays a recording, and reports every line that scrolled off, stood on the screen at a clear or at the end, or
/// stood on the alternate screen for a second or more.
void witness(CastReader& reader, const std::function<void(const Sighting&)>& see);

}  // namespace castdedup
