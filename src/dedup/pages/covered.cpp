#include "dedup/pages/covered.hpp"

#include <algorithm>

#include "dedup/panes/walls.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// A message or a hint goes by itself, but no status line moves up over one.
bool is_overrun(const Change& change, const std::vector<int>& lost) {
  const int beneath = lost.back() + 1;
  return change.motion.by == 0 && change.old.rows.has(beneath) && change.motion.heir(beneath) == lost.front() &&
         is_bar(change.old.rows(beneath).ink(), change.view.size.cols);
}

}  // namespace

std::vector<int> find_covered(const Change& change) {
  if (!change.view.is_fullscreen) return {};
  const Motion& motion = change.motion;
  std::vector<int> lost;
  for (const int place : motion.stirred) {
    if (motion.heir(place) == Motion::kLost && !motion.has_left(place) && change.is_text(place)) lost.push_back(place);
  }
  const int least = !lost.empty() && is_overrun(change, lost) ? 1 : thresholds::kSeveral;
  if (std::ssize(lost) < least) return {};
  int standing = 0;
  Time stroke{};
  for (int place = 0; place < lost.front(); ++place) {
    if (!change.is_text(place) || !change.stands(place)) continue;
    ++standing;
    stroke = change.old.rows(place).since;
  }
  const auto came_as_text = [&](int place) {
    const Slot& slot = change.old.rows(place);
    return (slot.follows_text || std::chrono::abs(slot.since - stroke) < thresholds::kStroke) &&
           change.is_at_rest(place);
  };
  lost.erase(std::ranges::find_if_not(lost, came_as_text), lost.end());
  return standing >= thresholds::kSeveral && std::ssize(lost) >= least ? lost : std::vector<int>();
}

int count_sunk_out(const Change& change) {
  const Motion& motion = change.motion;
  const int rows = change.old.rows.count();
  int end = rows;
  while (end > 0 && motion.heir(end - 1) == Motion::kLost) --end;
  if (change.has_scrolled() || change.old.screen.end_of_text() <= end) return 0;
  int top = end;
  int sunk = 0;
  for (; top > 0; --top) {
    if (!change.old.rows(top - 1).row.is_inked()) continue;
    if (motion.heir(top - 1) != top - 1 + rows - end) break;
    ++sunk;
  }
  // In a dashboard, a row that enters the table pushes another out.
  const auto ticks = [&](int place) {
    return place >= thresholds::kHeaderRows && place < top && change.is_text(place) && !change.stands(place);
  };
  return thresholds::kSeveral * sunk > rows && std::ranges::none_of(motion.stirred, ticks) ? rows - end : 0;
}

std::vector<int> find_fallen(const Change& change) {
  const View& view = change.view;
  const int rows = change.old.rows.count();
  // Text also sinks as a dialog closes, but then the cursor is neither in it, as an editor's is, nor on the last row,
  // as a pager's is.
  const auto is_cursor_above = [&](int last) { return view.cursor && !view.hides_cursor && view.cursor->row <= last; };
  const auto is_being_read = [&](int last) {
    return is_cursor_above(last) || (is_cursor_above(rows) && view.cursor->row + 1 == rows);
  };
  std::vector<int> fallen;
  int top_sunk_by = 0;
  // By a line that is put in at the cursor.
  int pushed = 0;
  bool has_reached_foot = false;
  for (int place = 0; place + 1 < rows; ++place) {
    const Slot& slot = change.old.rows(place);
    const int heir = change.motion.heir(place);
    if (heir > place) {
      if (place <= thresholds::kHeaderRows) top_sunk_by = heir - place;
      has_reached_foot |= heir + thresholds::kHeaderRows >= rows && slot.firm;
      has_reached_foot |= heir - place == top_sunk_by && is_being_read(heir);
      has_reached_foot |= view.is_fullscreen && is_cursor_above(place) && ++pushed >= thresholds::kSeveral;
    }
    if (has_reached_foot && heir == Motion::kLost && !slot.restless && change.is_text(place)) fallen.push_back(place);
  }
  return fallen;
}

}  // namespace castdedup::dedup
