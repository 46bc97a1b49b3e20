#include "dedup/pages/editing.hpp"

#include <algorithm>

#include "dedup/key.hpp"
#include "dedup/pages/rows.hpp"
#include "dedup/panes/walls.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

using thresholds::kHeaderRows;

/// The shade that most rows have in a column, if there is one.
std::uint32_t find_paper(const Slots& rows, int col) {
  std::uint32_t paper = 0;
  int lead = 0;
  for (const Slot& slot : rows) {
    if (lead == 0) paper = slot.ink().shade(col);
    lead += slot.ink().shade(col) == paper ? 1 : -1;
  }
  return paper;
}

bool has_status_line(const View& view) {
  const auto has_bar = [&](int place) { return place >= 0 && is_bar(view.ink(place), view.size.cols); };
  return has_bar(0) || has_bar(view.size.rows - 1) || has_bar(view.size.rows - 2);
}

/// The cursor waits behind a prompt or what was typed, but stands on an editor's text, or in its indent. Progress bars
/// leave it at either end of one of them: beneath a command, or on a primary screen that has no status line.
bool rests_on_text(const Sheet& sheet, const View& view) {
  if (view.hides_cursor || !view.cursor || view.until - view.since < thresholds::kGlimpse) return false;
  if (sheet.has_waited || !(view.is_fullscreen || has_status_line(view))) return false;
  const auto [row, col] = *view.cursor;
  if (sheet.rows(row).keystrokes > 0 || col + 1 == view.size.cols) return false;
  const Ink& ink = sheet.rows(row).ink();
  return !ink.has_text_before(col) || (col < ink.width() && ink.glyph(col) != ' ');
}

bool is_in_box(const Ink& ink, int col) {
  const auto has_side = [&](int from, int to) {
    return std::ranges::any_of(ink.facts().divides(),
                               [&](int at) { return from <= at && at < to && is_upright(ink.glyph(at)); });
  };
  return has_side(0, col) && has_side(col, ink.width());
}

/// A hint in an input line has no text next to it, and a dialog or a menu has a frame or a shade. Beneath plain output
/// the cursor has text only above it.
bool is_amid_text(const Slots& rows, Place cursor, std::uint32_t paper) {
  const auto is_plain = [&](int place) {
    return rows.has(place) && !rows(place).ink().words().empty() && rows(place).ink().shade(cursor.col) == paper;
  };
  const Ink& ink = rows(cursor.row).ink();
  const int other = ink.words().empty() ? cursor.row + 2 : cursor.row - 1;
  int beneath = 0;
  for (int place = cursor.row + 1; place < rows.count() && 2 * beneath <= thresholds::kFooterRows; ++place)
    beneath += is_plain(place) ? 1 : 0;
  const bool adjoins = is_plain(cursor.row + 1) || (is_plain(other) && ink.words().empty() == ink.text().empty());
  return (adjoins || 2 * beneath > thresholds::kFooterRows) && !is_in_box(ink, cursor.col);
}

/// The last row is for messages, and so is the one above a multiplexer's bar.
int end_of_windows(const Slots& rows, std::uint32_t margin, bool is_hosted) {
  const int last = rows.count() - 1;
  int end = std::max(rows.count() - kHeaderRows, 0);
  while (end < last && !is_status_bar(rows, end)) ++end;
  if (end < last) return end;
  if (is_status_bar(rows, last)) return is_hosted ? last - 1 : last;
  return rows(0).ink().shade(0) == margin ? last : rows.count();
}

/// An edit has the cursor. Unless it keeps to the cursor's row, it leaves the text above it standing, and brings no
/// status line. A prompt may borrow the last row.
bool is_deletion(const Change& change, Region lost) {
  const View& view = change.view;
  const int above = change.text_above(lost.top);
  if (change.has_scrolled() || !view.cursor || view.cursor->row < above || view.cursor->row > lost.bottom) return false;
  if (view.cursor->row + 1 == view.size.rows) return false;
  if (lost.height() == 1 && change.old.is_at_cursor(lost.top) && view.cursor->row == lost.top) return true;
  if (above < 0 || !change.old.rows(above).is_in_editor || !change.stands(above)) return false;
  for (int place = above + 1; place < std::min(lost.bottom, view.size.rows); ++place) {
    if (place != view.cursor->row && is_lone_bar(view, place, 1)) return false;
  }
  return true;
}

}  // namespace

void note_editor(Sheet& sheet, const View& view, const Votes& votes) {
  if (!rests_on_text(sheet, view)) return;
  const Place cursor = *view.cursor;
  // Line numbers may have a shade of their own.
  const std::uint32_t margin = find_paper(sheet.rows, 0);
  const std::uint32_t paper = find_paper(sheet.rows, cursor.col);
  const int end = end_of_windows(sheet.rows, margin, view.is_hosted);
  if (cursor.row > end || !is_amid_text(sheet.rows, cursor, paper)) return;
  // An editor lays no plain hint over its top row.
  sheet.rows(0).at_edge &= sheet.rows(0).ink().shade(0) != margin;
  for (int place = 0; place < end; ++place) {
    Slot& slot = sheet.rows(place);
    const Ink& ink = slot.ink();
    const bool is_live = slot.restless || slot.is_menu || slot.came_alone;
    if (slot.is_in_editor || is_live) continue;
    slot.is_in_editor =
        votes.is_text(ink) && !is_filler(ink.text()) && ink.shade(0) == margin && ink.has_text_in(paper);
  }
}

std::vector<int> find_out_of_sight(const Change& change) {
  std::vector<int> gone;
  for (const int place : change.motion.stirred) {
    if (change.old.rows(place).is_in_editor && change.motion.heir(place) == Motion::kLost &&
        !change.motion.has_left(place) && change.age(place) >= thresholds::kStood)
      gone.push_back(place);
  }
  if (!gone.empty() && is_deletion(change, {gone.front(), gone.back() + 1})) gone.clear();
  return gone;
}

}  // namespace castdedup::dedup
