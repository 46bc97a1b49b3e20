#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dedup/commands/entry.hpp"
#include "document/document.hpp"

namespace castdedup::dedup {

struct Marker {
  Moment moment;
  std::string label;
};

/// What a recording tells besides its screens. None of it is needed before the end.
struct Notes {
  std::vector<Marker> markers;
  Marks marks;
  /// Of the primary screen.
  std::vector<Moment> clears;
  std::vector<Resize> resizes;
  std::optional<int> exit_status;
  Moment end;
};

}  // namespace castdedup::dedup
