#include "dedup/panes/top_bar.hpp"

#include <algorithm>
#include <functional>

#include "dedup/commands/window_watch.hpp"
#include "dedup/panes/walls.hpp"

namespace castdedup::dedup {
namespace {

/// Beneath it a shell waits, or a program has yet to print. A frame around a shell is taken off with its bars.
bool is_of_host(const View& view) {
  if (const auto prompt = find_prompt_row(view)) return !view.ink(*prompt).is_framed();
  return view.cursor && view.cursor->row == 1 && !view.hides_cursor &&
         std::none_of(view.rows.begin() + 1, view.rows.end(), std::mem_fn(&ViewRow::is_inked));
}

void move_up(Margins& area) {
  --area.top;
  --area.bottom;
}

void move_top_row_to_foot(View& view) {
  std::vector<ViewRow> rows(view.rows.size());
  std::rotate_copy(view.rows.begin(), view.rows.begin() + 1, view.rows.end(), rows.begin());
  view.rows = ViewRows(std::move(rows));
  if (view.cursor) view.cursor->row = (view.cursor->row == 0 ? view.size.rows : view.cursor->row) - 1;
  for (GoneRow& gone : view.gone) move_up(gone.area);
  if (view.sweep) move_up(view.sweep->area);
}

}  // namespace

void TopBar::see(View& view) {
  if (state_ == State::Absent) return;
  const auto leaves_top = [](const GoneRow& gone) { return gone.area.top == 0; };
  const bool has_bar = is_bar(view.ink(0), view.size.cols) && !view.ink(0).key().empty();
  // The bar is gone for a moment when the screen is painted anew.
  const bool has_lost_bar = !has_bar && state_ == State::Unproven && std::ranges::any_of(view.rows, &ViewRow::is_inked);
  if (!view.is_fullscreen || has_lost_bar || std::ranges::any_of(view.gone, leaves_top)) {
    state_ = State::Absent;
  } else if (has_bar && state_ == State::Unproven && !is_bar(view.ink(view.size.rows - 1), view.size.cols) &&
             is_of_host(view)) {
    state_ = State::Proven;
  }
  if (state_ == State::Proven && (view.ink(0).shaded_columns() > 0 || view.ink(0).text().empty()))
    move_top_row_to_foot(view);
}

}  // namespace castdedup::dedup
