#include "dedup/panes/framing.hpp"

#include <algorithm>
#include <utility>

#include "dedup/commands/window_watch.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// Whether rows have scrolled out that were not inside a frame.
bool has_scrolled_outside(const View& view, Edges edges) {
  const Region pane{edges.above, view.size.rows - edges.below};
  return std::ranges::any_of(
      view.gone, [&](const GoneRow& gone) { return !pane.contains(gone.area.top) || !gone.row.ink->is_framed(); });
}

}  // namespace

void Framing::see(View& view) {
  const auto edges = finder_.find(view);
  if (!edges) return;
  // A multiplexer's last newline lifts the frame, and pushes a bar out. More than that is text going by.
  const bool is_lifted = has_scrolled_outside(view, *edges);
  if (is_lifted && (!is_proven_ || view.sweep || view.scrolled() > thresholds::kHeaderRows)) return;
  if (is_lifted) {
    view.drain();
    for (const GoneRow& gone : std::exchange(view.gone, {}))
      debts_.owe(gone.row.dated_line(), gone.row.ink->text(), thresholds::kRead, view.moment.time);
  }
  if (!is_proven_) {
    const View pane = finder_.inside(view, *edges);
    is_proven_ = find_prompt_row(pane).has_value();
    if (!first_seen_) first_seen_ = view.since;
    // The frame is drawn a moment before its shell has finished a prompt.
    const bool is_starting = view.until - *first_seen_ < thresholds::kStood && pane.rows.end_of_text() <= 1;
    if (!is_proven_ && !is_starting) return;
  }
  watch_edges(watch_, view, *edges);
  finder_.take_off(view, *edges);
}

}  // namespace castdedup::dedup
