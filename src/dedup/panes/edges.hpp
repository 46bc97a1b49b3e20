#pragma once

#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// How many rows a multiplexer keeps above and beneath a pane.
struct Edges {
  int above = 0;
  int below = 0;
  bool operator==(const Edges&) const = default;
};

void cut_off(View& view, Edges edges);
/// What `cut_off` takes, for a watch to see.
View edges_of(const View& view, Edges edges);

}  // namespace castdedup::dedup
