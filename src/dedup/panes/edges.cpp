#include "dedup/panes/edges.hpp"

#include <algorithm>

namespace castdedup::dedup {

void cut_off(View& view, Edges edges) {
  const auto move_up = [&](Margins& area) {
    area.top -= edges.above;
    area.bottom -= edges.above;
  };
  view.rows =
      view.rows.part(static_cast<std::size_t>(edges.above), view.rows.size() - static_cast<std::size_t>(edges.below));
  view.size.rows = static_cast<int>(view.rows.size());
  if (view.cursor) view.cursor->row = std::clamp(view.cursor->row - edges.above, 0, view.size.rows - 1);
  for (GoneRow& gone : view.gone) move_up(gone.area);
  if (view.sweep) move_up(view.sweep->area);
}

void watch_edges(Watch& watch, const View& view, Edges edges) {
  watch.see_only(view, {{0, edges.above}, {view.size.rows - edges.below, view.size.rows}});
}

}  // namespace castdedup::dedup
