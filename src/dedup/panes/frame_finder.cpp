#include "dedup/panes/frame_finder.hpp"

#include <algorithm>
#include <utility>

#include "dedup/commands/window_watch.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

bool is_framed(const ViewRow& row) {
  return row.ink->is_framed();
}

std::optional<Edges> find_frame(const ViewRows& rows) {
  const int margin = std::min(thresholds::kHeaderRows, static_cast<int>(rows.size()) / 3);
  if (!std::all_of(rows.begin() + margin, rows.end() - margin, is_framed)) return std::nullopt;
  const auto first = std::ranges::find_if(rows, is_framed);
  const auto end = std::find_if_not(first, rows.end(), is_framed);
  const Edges edges{static_cast<int>(first - rows.begin()), static_cast<int>(rows.end() - end)};
  return edges.below <= margin ? std::optional(edges) : std::nullopt;
}

ViewRow without_frame(ViewRow row) {
  if (is_framed(row)) row.ink = SharedInk(row.ink->inside());
  row.wrapped = false;
  return row;
}

}  // namespace

std::optional<Edges> FrameFinder::find(const View& view) {
  if (!view.is_fullscreen || !is_framed(view.rows[view.rows.size() / 2])) return std::nullopt;
  const ViewRows before = std::exchange(searched_, view.rows);
  const auto is_as_before = [&](int row) { return is_framed(before[row]) == is_framed(view.rows[row]); };
  if (before.size() != view.rows.size() || !std::ranges::all_of(view.rows.changed_since(before), is_as_before))
    found_ = find_frame(view.rows);
  return found_;
}

void FrameFinder::take_off(View& view, Edges edges) {
  if (framed_.size() != view.rows.size()) unframed_ = ViewRows(view.rows.size());
  for (const int row : view.rows.touched_since(framed_)) unframed_.set(row, without_frame(view.rows[row]));
  framed_ = std::exchange(view.rows, unframed_);
  cut_off(view, edges);
  view.drain();
  for (GoneRow& gone : view.gone) gone.row = without_frame(std::move(gone.row));
  view.size.cols = std::max(view.size.cols - 1, 1);
  if (view.cursor) view.cursor->col = std::max(view.cursor->col - 1, 0);
}

View FrameFinder::inside(const View& view, Edges edges) {
  View pane = view.as_it_stands();
  take_off(pane, edges);
  return pane;
}

SharedInk FrameFinder::find_prompt(const View& view) {
  const auto edges = find(view);
  const View pane = edges ? inside(view, *edges) : view.as_it_stands();
  const auto row = find_prompt_row(pane);
  return row ? pane.rows[*row].ink : SharedInk();
}

}  // namespace castdedup::dedup
