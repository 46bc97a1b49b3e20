#include "dedup/panes/host_rows.hpp"

#include <algorithm>

#include "dedup/commands/window_watch.hpp"
#include "dedup/panes/walls.hpp"
#include "dedup/thresholds.hpp"
#include "terminal/band_watch.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

bool has_stood(const View& view) {
  return view.until - view.since >= thresholds::kStroke;
}

bool has_room(const View& view) {
  return view.size.rows > 2 * kMostHostRows + thresholds::kSeveral;
}

/// Text is usual at the top of a screen, so there a row must span it.
Edges find_edges(const View& view) {
  const auto [cols, rows] = view.size;
  const bool ends_in_bar = is_bar(view.ink(rows - 1), cols);
  const auto is_hosts = [&](const ViewRow& row) {
    const bool spans = !row.wrapped && text_width(row.ink->line().text()) >= view.size.cols;
    return is_rule(*row.ink, view.size.cols) || (spans && !ends_in_bar);
  };
  Edges edges;
  while (edges.above < kMostHostRows && is_hosts(*nth(view.rows, edges.above))) ++edges.above;
  while (edges.below < kMostHostRows && !view.ink(rows - edges.below - 1).line().empty()) ++edges.below;
  if (edges.below == 1 && ends_in_bar) edges.below = 0;
  return edges;
}

/// A shell waits between them, or a program has yet to print.
bool are_around_pane(const View& view, Edges edges) {
  if (view.cursor->row < edges.above) return false;
  View pane = view.as_it_stands();
  cut_off(pane, edges);
  return find_prompt_row(pane) || (pane.cursor->row == 0 && pane.rows.part(0, pane.rows.size() - 1).is_blank());
}

}  // namespace

void HostRows::add(View&& view) {
  if (!view.is_fullscreen) return next_(std::move(view));
  if (!likely_ && has_room(view) && has_stood(view) && !view.rows.is_blank()) likely_ = find_edges(view);
  if (likely_ && has_room(view) && view.cursor && !view.hides_cursor) prove(view);
  held_.push_back(std::move(view));
  has_begun_ |= proven_ != Edges{} || likely_ == Edges{} || held_.size() >= thresholds::kDozens ||
                held_.back().until - held_.front().since >= thresholds::kStood;
  if (has_begun_) release();
}

void HostRows::finish() {
  release();
  watch_.finish();
}

void HostRows::release() {
  for (View& view : held_) {
    const bool has_edges = proven_ != Edges{};
    doubt(view);
    if (has_edges) watch_edges(watch_, view, proven_);
    if (proven_ != Edges{}) cut_off(view, proven_);
    next_(std::move(view));
  }
  held_.clear();
}

/// A row is a pane's after all if it scrolls, or has the cursor.
void HostRows::doubt(const View& view) {
  const auto take_in = [&](Region rows) {
    proven_.above = std::min(proven_.above, rows.top);
    proven_.below = std::min(proven_.below, view.size.rows - rows.bottom);
  };
  if (!has_room(view)) return take_in({0, view.size.rows});
  for (const GoneRow& gone : view.gone) {
    take_in(gone.area);
    if (likely_) likely_->below = std::min(likely_->below, view.size.rows - gone.area.bottom);
  }
  // On the way to a clear the cursor goes home.
  if (view.cursor && !view.hides_cursor && (view.cursor->row + view.cursor->col > 0 || has_stood(view)))
    take_in({view.cursor->row, view.cursor->row + 1});
  if (!likely_ || likely_ == Edges{}) return;
  // A status bar can be switched off, or moved. At the foot, only a view that has stood tells.
  const Edges now = likely_->above > 0 || has_stood(view) ? find_edges(view) : *likely_;
  // A program's background may make the last row look like a bar.
  const int above = std::max(now.above, is_bar(view.ink(0), view.size.cols) ? 1 : 0);
  if (above < likely_->above) {
    likely_->above = above;
    proven_.above = std::min(proven_.above, above);
  }
  likely_->below = std::min(likely_->below, now.below);
  proven_.below = std::min(proven_.below, likely_->below);
}

void HostRows::prove(const View& view) {
  Edges edges{std::max(proven_.above, likely_->above), proven_.below};
  // A shell scrolls all of its pane.
  if (!view.gone.empty() && !view.sweep && view.gone.front().area.top <= kMostHostRows)
    edges.above = view.gone.front().area.top;
  const int beneath = view.cursor->row + 1;
  const int foot = view.size.rows - likely_->below;
  if (likely_->below > edges.below && foot - beneath >= thresholds::kSeveral &&
      view.rows.part(beneath, foot).is_blank() && !view.ink(view.size.rows - 1).line().empty())
    edges.below = likely_->below;
  if (edges != proven_ && are_around_pane(view, edges)) proven_ = edges;
}

}  // namespace castdedup::dedup
