#include "dedup/pages/paging.hpp"

#include "dedup/pages/rows.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {

std::optional<int> find_pager_prompt(const Sheet& sheet) {
  if (!sheet.cursor || sheet.is_interactive) return std::nullopt;
  const auto [row, col] = *sheet.cursor;
  const int last = sheet.rows.count() - 1;
  const Slot& slot = sheet.rows(row);
  if (slot.waited || (row != last && (row + 1 != last || !is_status_bar(sheet.rows, last)))) return std::nullopt;
  const bool is_prompt = slot.row.is_inked() ? text_width(slot.ink().text()) <= col : sheet.pager_prompt == row;
  return is_prompt ? std::optional(row) : std::nullopt;
}

bool has_skipped(const Sheet& old, const View& view) {
  const std::optional<int> prompt = old.pager_prompt;
  if (!prompt || std::ssize(view.gone) != *prompt + 1 || view.gone.back().area.top != 0) return false;
  // A shell's prompt, or half a line of output, goes on in that row. A pager may at most echo a key behind its sign.
  const Ink& ink = old.rows(*prompt).ink();
  if (ink.grows_into(*view.gone.back().row.ink) && !(view.is_fullscreen && ink.words().empty())) return false;
  return view.cursor && view.cursor->row == prompt && view.cursor->col > 0;
}

void settle_paged(Sheet& sheet) {
  // The top rows may yet prove to be a header.
  for (int place = thresholds::kHeaderRows; place < sheet.pager_prompt.value_or(0); ++place) {
    Slot& slot = sheet.rows(place);
    slot.firm |= !slot.restless && !slot.is_menu && !is_filler(slot.ink().text()) && !is_status_bar(sheet.rows, place);
  }
}

}  // namespace castdedup::dedup
