#include "dedup/pages/menus.hpp"

#include <algorithm>

#include "dedup/panes/walls.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {

namespace {

bool all_stands(const Change& change, Region rows) {
  return std::ranges::none_of(change.motion.stirred, [&](int place) {
    return rows.contains(place) && change.is_text(place) && !change.stands(place);
  });
}

/// Whether the cursor is still in its line, which may have grown.
bool keeps_line(const Sheet& old, const View& view) {
  return view.cursor && old.is_at_cursor(view.cursor->row) &&
         old.rows(view.cursor->row).ink().grows_into(view.ink(view.cursor->row));
}

/// Whether a shaded band has come just above a cursor that is near the start of a line at the foot.
bool is_above_command_line(const Change& change) {
  const View& view = change.view;
  const auto [line, col] = *view.cursor;
  const bool is_at_foot = line > 0 && line + thresholds::kHeaderRows >= view.size.rows;
  if (!view.is_fullscreen || !is_at_foot || col == 0 || col > thresholds::kSeveral) return false;
  const std::uint32_t shade = view.ink(line - 1).shade(0);
  int top = line;
  while (shade != 0 && top > 0 && view.ink(top - 1).shade(0) == shade) --top;
  return top > 0 && line - top >= thresholds::kSeveral && change.old.rows(top).ink().shade(0) != shade &&
         all_stands(change, {0, top});
}

}  // namespace

bool is_input_emptied(const Sheet& old, const View& view) {
  const int line = view.entered.value_or(0);
  if (line == 0 || line != view.prompt_row || !old.rows.has(line)) return false;
  // A shell's prompt may have a rule too, but there are words in it.
  const auto sets_off = [cols = view.size.cols](const Ink& ink) {
    return is_bar(ink, cols) || (is_rule(ink, cols) && ink.words().empty());
  };
  return sets_off(old.rows(line - 1).ink()) && sets_off(view.ink(line - 1)) &&
         std::ranges::none_of(view.gone, [&](const GoneRow& gone) { return gone.area.contains(line); });
}

bool has_completions_beneath(const Change& change) {
  const View& view = change.view;
  const Slots& old = change.old.rows;
  if (!view.is_fullscreen || !view.cursor || !change.old.is_at_cursor(view.cursor->row) || change.has_scrolled())
    return false;
  const auto [line, col] = *view.cursor;
  if (!view.keystroke && old(line).keystrokes == 0) return false;
  // The cursor's own cell may be shaded.
  const auto is_boxed = [&, line = line, col = col + 1](int place) {
    const std::uint32_t shade = view.ink(place).shade(col);
    return shade != old(place).ink().shade(col) && shade != view.ink(line).shade(col);
  };
  int end = line + 1;
  while (old.has(end) && is_boxed(end)) ++end;
  // A status line tells of each key.
  return !all_stands(change, {line + 1, end}) && all_stands(change, {0, line}) &&
         all_stands(change, {end, old.count() - thresholds::kHeaderRows});
}

bool Menus::cover_text(const Change& change) {
  const auto& [old, view, votes, now, motion] = change;
  const std::string input = std::exchange(input_, {});
  if (!view.cursor || change.has_scrolled()) return false;
  const std::string_view line = now(view.cursor->row).key();
  const bool is_typed =
      old.is_at_cursor(view.cursor->row) && (follows_key(view) || (!input.empty() && line.starts_with(input)));
  // An editor opens a menu with its command line, before any key is echoed there.
  const bool has_just_come =
      !old.is_at_cursor(view.cursor->row) || (cursor_came_ && view.moment.time - *cursor_came_ < thresholds::kGlimpse);
  if (!is_typed && !((has_just_come || !input.empty()) && is_above_command_line(change))) return false;
  for (const int place : motion.stirred) {
    if (place >= view.cursor->row) break;
    const Slot& slot = old.rows(place);
    if (motion.heir(place) != Motion::kLost || !change.is_text(place) || slot.is_menu) continue;
    input_ = input.empty() ? line : input;
    return true;
  }
  return false;
}

bool Menus::is_text_turned(const Change& change, Time began) const {
  if (change.has_scrolled() || !keeps_line(change.old, change.view)) return false;
  const int line = change.view.cursor->row;
  int lost = 0;
  bool takes_settled = false;
  bool takes_firm = false;
  for (const int place : change.motion.stirred) {
    const Slot& slot = change.old.rows(place);
    if (place >= line || change.motion.heir(place) != Motion::kLost || !change.is_text(place)) continue;
    // A list that came with the line is filtered by it.
    const Time apart = std::chrono::abs(slot.row.written.time - cursor_came_.value_or(began));
    if (!is_beneath_text_ && !slot.firm && apart < thresholds::kStood) continue;
    ++lost;
    takes_settled |= !change.is_live(place);
    takes_firm |= slot.firm;
  }
  if (!takes_settled) return false;
  int kept = 0;
  for (int place = 0; place < line; ++place) {
    // Text also sinks as a menu closes, and then covers only loose rows.
    const bool stays = takes_firm ? change.stands(place) : change.motion.heir(place) != Motion::kLost;
    kept += stays && change.is_text(place) ? 1 : 0;
  }
  return lost > thresholds::kSeveral * kept;
}

bool Menus::is_filtered_list(const Change& change, Time began) const {
  const Slots& rows = change.old.rows;
  const auto is_text = [&](const Slot& slot) { return change.votes.is_text(slot.ink()); };
  // A blank row has no past, so it may have come with the last view that had no menu.
  const auto came_later = [&](const Slot& slot) {
    return slot.firm ||
           (slot.row.is_inked() ? slot.row.written.time : last_without_menu_) - began >= thresholds::kStood;
  };
  const int top = static_cast<int>(std::find_if(rows.begin(), rows.end(), is_text) - rows.begin());
  return !cursor_came_ && !is_beneath_text_ && change.motion.heir(top) != top &&
         std::none_of(rows.begin(), rows.begin() + change.view.cursor->row, came_later);
}

bool Menus::follows_key(const View& view) const {
  // A shell's prompt may come back just where an editor's command ended.
  if (view.prompt_row) return false;
  if (view.keystroke) return true;
  if (!view.cursor || !last_key_ || view.cursor->col != last_key_->col ||
      view.moment.time - last_key_->time >= thresholds::kGlimpse)
    return false;
  // A message may end where the input did.
  const auto input_in = [&](const Ink& ink) { return slice_columns(ink.line(), 0, last_key_->col); };
  return trimmed(input_in(*last_key_->ink).text()) == trimmed(input_in(view.ink(view.cursor->row)).text());
}

void Menus::see(const Sheet& old, const View& view) {
  if (input_.empty()) last_without_menu_ = view.since;
  if (!view.cursor) return;
  if (view.keystroke) last_key_ = {view.moment.time, view.cursor->col, view.rows[view.cursor->row].ink};
  if (!old.cursor || old.cursor->row == view.cursor->row) return;
  cursor_came_ = view.moment.time;
  is_beneath_text_ = false;
}

Menus Menus::for_next_page(const Sheet& old, const Page& page, const View& next) const {
  const bool turns_by_itself = !follows_key(next) && next.since - page.began.time >= thresholds::kStood;
  Menus menus;
  menus.is_beneath_text_ = keeps_line(old, next) && (is_beneath_text_ || page.has_scrolled || turns_by_itself);
  return menus;
}

}  // namespace castdedup::dedup
