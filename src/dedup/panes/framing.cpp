#include "dedup/panes/framing.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "dedup/commands/window_watch.hpp"
#include "dedup/panes/edges.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// The rows outside a frame: its title and its foot, and a multiplexer's bars.
std::optional<Edges> find_frame(const View& view) {
  const auto is_framed = [](const ViewRow& row) { return row.ink->is_framed(); };
  const int margin = std::min(thresholds::kHeaderRows, view.size.rows / 3);
  if (!view.is_fullscreen || !std::all_of(nth(view.rows, margin), view.rows.end() - margin, is_framed))
    return std::nullopt;
  const ViewRow* const first = std::ranges::find_if(view.rows, is_framed);
  const ViewRow* const end = std::find_if_not(first, view.rows.end(), is_framed);
  const Edges edges{static_cast<int>(first - view.rows.begin()), static_cast<int>(view.rows.end() - end)};
  return edges.below <= margin ? std::optional(edges) : std::nullopt;
}

/// Whether rows have scrolled out that were not inside a frame.
bool has_scrolled_outside(const View& view, Edges edges) {
  const Region pane{edges.above, view.size.rows - edges.below};
  return std::ranges::any_of(
      view.gone, [&](const GoneRow& gone) { return !pane.contains(gone.area.top) || !gone.row.ink->is_framed(); });
}

void take_off(View& view, Edges edges) {
  const auto look_inside = [](ViewRow& row) {
    if (row.ink->is_framed()) row.ink = SharedInk(row.ink->inside());
    row.wrapped = false;
  };
  cut_off(view, edges);
  std::vector<ViewRow> rows(view.rows.begin(), view.rows.end());
  std::ranges::for_each(rows, look_inside);
  view.rows = ViewRows(std::move(rows));
  view.drain();
  std::ranges::for_each(view.gone, look_inside, &GoneRow::row);
  view.size.cols = std::max(view.size.cols - 1, 1);
  if (view.cursor) view.cursor->col = std::max(view.cursor->col - 1, 0);
}

View inside(const View& view, Edges edges) {
  View pane = view.as_it_stands();
  take_off(pane, edges);
  return pane;
}

}  // namespace

SharedInk find_prompt(const View& view) {
  const auto edges = find_frame(view);
  const View pane = edges ? inside(view, *edges) : view.as_it_stands();
  const auto row = find_prompt_row(pane);
  return row ? nth(pane.rows, *row)->ink : SharedInk();
}

void Framing::see(View& view) {
  const auto edges = find_frame(view);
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
    const View pane = inside(view, *edges);
    is_proven_ = find_prompt_row(pane).has_value();
    if (!first_seen_) first_seen_ = view.since;
    // The frame is drawn a moment before its shell has finished a prompt.
    const bool is_starting = view.until - *first_seen_ < thresholds::kStood &&
                             std::none_of(pane.rows.begin() + 1, pane.rows.end(), std::mem_fn(&ViewRow::is_inked));
    if (!is_proven_ && !is_starting) return;
  }
  watch_edges(watch_, view, *edges);
  take_off(view, *edges);
}

}  // namespace castdedup::dedup
