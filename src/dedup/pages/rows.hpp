// From the rows of a screen to the lines of a page.
#pragma once

#include <map>

#include "dedup/pages/slot.hpp"
#include "dedup/shown_lines.hpp"

namespace castdedup::dedup {

/// A row that is not yet joined to its neighbours.
ShownLine line_of(Slot&& slot);
Slot slot_of(ShownLine&& row);

/// What has left further down a region moves up with the rows around it.
template <typename Rows>
void follow_scroll(std::map<int, Rows>& left_at, Region region) {
  for (auto left = left_at.upper_bound(region.top); left != left_at.end() && left->first < region.bottom;
       left = left_at.erase(left))
    move_lines(left->second, left->second.size(), left_at[left->first - 1]);
}

/// Whether a row stands at the foot of a page's last screen, in a shade of its own.
bool is_status_bar(const Slots& rows, int place);

/// Joins soft-wrapped rows, and drops blank lines at the end. A blank line takes the moment of the line before it.
void join_rows(ShownLines& rows, Moment began);

/// Editors and pagers mark each row past the end of their text so.
constexpr bool is_filler(std::string_view text) {
  return text == "~";
}

constexpr std::string_view kEllipsis = "…";

/// Whether a row ends in an ellipsis at the right edge.
bool is_cut_short(std::string_view text, int cols);

}  // namespace castdedup::dedup
