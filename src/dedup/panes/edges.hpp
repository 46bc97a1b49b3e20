#pragma once

#include "dedup/ledger/watch.hpp"

namespace castdedup::dedup {

/// How many rows a multiplexer keeps above and beneath a pane.
struct Edges {
  int above = 0;
  int below = 0;
  bool operator==(const Edges&) const = default;
};

void cut_off(View& view, Edges edges);
/// Shows a watch what `cut_off` would take.
void watch_edges(Watch& watch, const View& view, Edges edges);

}  // namespace castdedup::dedup
