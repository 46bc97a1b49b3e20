#include "dedup/views/view.hpp"

#include <algorithm>
#include <utility>

namespace castdedup::dedup {
namespace {

/// The end of the gone rows that a view's sweep took.
auto end_of_sweep(View& view) {
  return view.gone.begin() + std::min<std::ptrdiff_t>(view.sweep->area.height(), std::ssize(view.gone));
}

}  // namespace

bool View::floods(const Margins& area) const {
  if (flood) return area == gone.back().area;
  return std::ssize(gone) == 2 * std::ptrdiff_t{size.rows} &&
         std::ranges::all_of(gone, [&](const GoneRow& each) { return each.area == area; });
}

void View::add_gone(GoneRow&& row) {
  if (floods(row.area)) return add_scrolled(open_flood(), row.row.ink->line_to_join(row.row.wrapped), row.row);
  drain();
  gone.push_back(std::move(row));
}

void View::add_gone(ShownLines lines, const Margins& area) {
  for (; !lines.empty() && !floods(area); lines.pop_front()) add_gone({row_of(std::move(lines.front())), area});
  if (!lines.empty()) move_lines(lines, lines.size(), open_flood());
}

void View::drain() {
  if (!flood) return;
  gone.reserve(gone.size() + flood->size());
  for (; !flood->empty(); flood->pop_front()) gone.push_back({row_of(std::move(flood->front())), gone.back().area});
  flood.reset();
}

std::vector<GoneRow> View::take_swept() {
  std::vector<GoneRow> swept(std::make_move_iterator(gone.begin()), std::make_move_iterator(end_of_sweep(*this)));
  gone.erase(gone.begin(), end_of_sweep(*this));
  sweep.reset();
  return swept;
}

void View::take_for_cleared() {
  cleared = sweep ? sweep->moment : cleared.value_or(moment);
  if (sweep) take_swept();
  // A flood needs a gone row to tell its area.
  const auto is_new = [&](const GoneRow& each) { return each.row.painted >= after; };
  gone.erase(gone.begin(), std::find_if(gone.begin(), gone.end() - (flood ? 1 : 0), is_new));
}

void View::drop_swept_blanks() {
  if (!sweep) return;
  const auto end = end_of_sweep(*this);
  const auto has_text = [](const GoneRow& each) { return each.row.is_inked(); };
  gone.erase(std::find_if(std::make_reverse_iterator(end), gone.rend(), has_text).base(), end);
}

View View::as_it_stands() const {
  return {.moment = moment,
          .after = after,
          .since = since,
          .until = until,
          .size = size,
          .rows = rows,
          .cursor = cursor,
          .pane = pane,
          .is_fullscreen = is_fullscreen,
          .hides_cursor = hides_cursor,
          .takes_pastes = takes_pastes};
}

void View::follow_on(View&& skipped) {
  sweep.reset();
  if (skipped.entered) entered = skipped.entered;
  for (GoneRow& row : gone) skipped.add_gone(std::move(row));
  if (flood) skipped.add_gone(*std::move(flood), gone.back().area);
  gone = std::move(skipped.gone);
  flood = std::move(skipped.flood);
  after = skipped.after;
  since = skipped.since;
  if (skipped.line_ends.first) line_ends = {skipped.line_ends.first, false, line_ends.of_reading};
  line_ends.has_jumped |= skipped.line_ends.has_jumped;
  if (skipped.line_ends.of_reading) line_ends.of_reading = skipped.line_ends.of_reading;
  if (!cleared) cleared = skipped.cleared;
  overshoot += skipped.overshoot;
  from_top |= skipped.from_top;
  scrolled_back |= skipped.scrolled_back;
  shares_scroll |= skipped.shares_scroll;
}

ViewRow row_of(ShownLine&& line) {
  const Moment written = line.line.shown;
  return {SharedInk::make(std::move(line.line)), written, line.painted, line.wrapped, line.prompt};
}

}  // namespace castdedup::dedup
