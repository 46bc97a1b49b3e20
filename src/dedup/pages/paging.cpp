#include "dedup/pages/paging.hpp"

#include "dedup/pages/rows.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// A pager's prompt is one sign, or else shaded from its start. Other text there may be any program's.
bool is_pagers_own(const Ink& ink) {
  return (ink.words().empty() && ink.width() <= 1) || ink.shade(0) != 0;
}

}  // namespace

std::optional<int> find_pager_prompt(const Sheet& sheet) {
  if (!sheet.cursor || sheet.is_interactive) return std::nullopt;
  const auto [row, col] = *sheet.cursor;
  const int last = sheet.rows.count() - 1;
  const Slot& slot = sheet.rows(row);
  if (slot.waited || (row != last && (row + 1 != last || !is_status_bar(sheet.rows, last)))) return std::nullopt;
  const bool is_prompt = slot.row.is_inked() ? slot.ink().width() <= col : sheet.pager_prompt == row;
  return is_prompt ? std::optional(row) : std::nullopt;
}

bool has_skipped(const Sheet& old, const View& view) {
  const std::optional<int> prompt = old.pager_prompt;
  if (!prompt || std::ssize(view.gone) != *prompt + 1 || view.gone.back().area.top != 0) return false;
  const Ink& ink = old.rows(*prompt).ink();
  if (!is_pagers_own(ink) && !ink.words().empty() && !old.rows(*prompt).is_typed()) return false;
  // A shell's prompt, or half a line of output, goes on in that row. A pager may at most echo a key behind its sign.
  if (ink.grows_into(*view.gone.back().row.ink) && !(view.is_fullscreen && ink.words().empty())) return false;
  return view.cursor && view.cursor->row == prompt && view.cursor->col > 0;
}

bool echoes_key(const Sheet& old, const View& view) {
  if (!view.is_fullscreen || old.pager_prompt.value_or(0) == 0) return false;
  const auto has_just_come = [&](int place) { return view.since - old.rows(place).since < thresholds::kStroke; };
  return has_just_come(*old.pager_prompt) && !has_just_come(*old.pager_prompt - 1);
}

void settle_paged(Sheet& sheet) {
  if (!sheet.pager_prompt) return;
  const int prompt = *sheet.pager_prompt;
  // A long line that the prompt cuts short does not go on in it.
  if (prompt > 0 && is_pagers_own(sheet.rows(prompt).ink())) sheet.rows(prompt - 1).row.wrapped = false;
  // The top rows may yet prove to be a header.
  for (int place = thresholds::kHeaderRows; place < prompt; ++place) {
    Slot& slot = sheet.rows(place);
    slot.firm |= !slot.restless && !slot.is_menu && !is_filler(slot.ink().text()) && !is_status_bar(sheet.rows, place);
  }
}

}  // namespace castdedup::dedup
