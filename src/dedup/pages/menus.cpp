#include "dedup/pages/menus.hpp"

#include <algorithm>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {

bool Menus::cover_text(const Change& change) {
  const auto& [old, view, votes, now, motion] = change;
  const std::string input = std::exchange(input_, {});
  if (!view.cursor || !old.is_at_cursor(view.cursor->row) || change.has_scrolled()) return false;
  const std::string_view line = now(view.cursor->row).key();
  if (!follows_key(view) && (input.empty() || !line.starts_with(input))) return false;
  for (const int place : motion.stirred) {
    if (place >= view.cursor->row) break;
    const Slot& slot = old.rows(place);
    if (motion.heir(place) != Motion::kLost || !change.is_text(place) || slot.is_menu) continue;
    input_ = input.empty() ? line : input;
    return true;
  }
  return false;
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
  return !has_cursor_moved_ && change.motion.heir(top) != top &&
         std::none_of(rows.begin(), rows.begin() + change.view.cursor->row, came_later);
}

bool Menus::follows_key(const View& view) const {
  // A shell's prompt may come back just where an editor's command ended.
  if (view.prompt_row) return false;
  return view.keystroke || (view.cursor && last_key_ && view.cursor->col == last_key_->col &&
                            view.moment.time - last_key_->time < thresholds::kGlimpse);
}

void Menus::see(const Sheet& old, const View& view) {
  if (input_.empty()) last_without_menu_ = view.since;
  if (!view.cursor) return;
  if (view.keystroke) last_key_ = {view.moment.time, view.cursor->col};
  has_cursor_moved_ |= old.cursor && old.cursor->row != view.cursor->row;
}

}  // namespace castdedup::dedup
