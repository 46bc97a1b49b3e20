#include "dedup/pages/plain_output.hpp"

#include <algorithm>
#include <functional>

#include "dedup/pages/rows.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {

Page::Ending ending_of(const Sheet& sheet, const Page& page) {
  using enum Page::Ending;
  // Nobody answers a dialog in a pane that does not have the cursor.
  if (!sheet.cursor) return page.is_in_pane ? Unattended : Other;
  if (sheet.is_interactive) return Other;
  const auto [row, col] = *sheet.cursor;
  // A status bar leaves a blank row in the panes to the right.
  const bool has_bar = page.is_in_pane || is_status_bar(sheet.rows, sheet.rows.count() - 1);
  const int foot = sheet.rows.count() - (has_bar ? 2 : 1);
  for (int place = row; place <= foot; ++place) {
    if (sheet.rows(place).ink().width() > (place == row ? col : 0)) return Other;
  }
  return col == 0 ? Newline : row < foot ? OpenLine : row == foot ? OpenLastRow : Other;
}

bool is_printed_anew(const Change& change, const Page& page) {
  const auto& [old, view, votes, now, motion] = change;
  const auto is_text = [&](const Slot& slot) { return change.votes.is_text(slot.ink()); };
  const auto is_lost = [&](int place) {
    const Slot& slot = change.old.rows(place);
    return !slot.restless && !change.old.is_at_cursor(place) && change.replaces(place, thresholds::kRead) &&
           is_text(slot);
  };
  if (!view.gone.empty() || view.keystroke || std::ranges::none_of(motion.stirred, is_lost)) return false;
  const auto top = static_cast<int>(std::ranges::find_if(old.rows, is_text) - old.rows.begin());
  const bool is_repainted = is_text(now(top)) ? now.painted(top) > old.moment.time : now.inked() == 0;
  if (!is_repainted) return false;
  const Page::Ending ending = ending_of(old, page);
  // A dashboard has been changing its rows in place.
  if (ending == Page::Ending::Other || ending == Page::Ending::OpenLastRow ||
      std::ranges::count_if(old.rows, &Slot::restless) >= thresholds::kSeveral)
    return false;
  return std::ranges::none_of(old.rows, [&](const Slot& slot) {
    return change.view.moment.time - slot.since < thresholds::kStood && is_text(slot);
  });
}

void settle_rested(Page& page) {
  using enum Page::Ending;
  if (page.ending == Other) return;
  auto end =
      std::find_if(page.lines.rbegin(), page.lines.rend(), std::mem_fn(&ShownLine::is_neither_blank_nor_bar)).base();
  if ((page.ending == OpenLine || page.ending == OpenLastRow) && end != page.lines.begin()) --end;
  page.printed = static_cast<std::size_t>(end - page.lines.begin());
  // An open last row ends a run only if that scrolled the screen, unlike a pager's page, and is no shell's text.
  const bool is_tall_run = page.has_scrolled && !page.has_entered_line;
  if (page.ending == OpenLastRow && !is_tall_run) return;
  // A blank row has no past, so it is new whenever it is erased again.
  const auto is_fresh = [&](const ShownLine& line) {
    return !line.line.empty() && page.ended - line.since < thresholds::kStood;
  };
  const auto fresh = std::find_if(page.lines.begin(), end, is_fresh);
  std::for_each(page.lines.begin(), fresh, [&](ShownLine& line) {
    line.finished = fresh == end;
    line.firm |= fresh != end;
  });
}

}  // namespace castdedup::dedup
