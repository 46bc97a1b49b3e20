#include "dedup/pages/fit.hpp"

#include <algorithm>

#include "dedup/pages/rows.hpp"
#include "dedup/panes/walls.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

using thresholds::kHeaderRows;

bool stands(const Change& change, int place) {
  const int heir = change.motion.heir(place);
  return heir == change.motion.in_step(place) && change.old.rows(place).own_ink().grows_into(change.now(heir).ink());
}

/// A row that the program, or the user, was still working on.
bool is_live(const Change& change, int place) {
  const Slot& slot = change.old.rows(place);
  return slot.restless || (slot.was_pushed && !slot.firm) || slot.is_menu ||
         (slot.follows_restless && change.age(slot) < thresholds::kGlimpse) ||
         (change.old.is_at_cursor(place) && !(slot.firm && change.old.is_in_mid_paint));
}

bool is_at_rest(const Change& change, int place) {
  return change.age(change.old.rows(place)) >= thresholds::kStood && !is_live(change, place) &&
         !is_status_bar(change.old.rows, place);
}

/// Whether a row of text is lost that no edit may take. Only the merge can tell what became of it.
bool drops_text(const Change& change, const Votes& votes) {
  const auto& [old, view, now, motion] = change;
  // What falls off the bottom was not written over.
  bool follows_sunk = false;
  for (int place = 0, end = old.rows.count(); place < end; ++place) {
    const Slot& slot = old.rows(place);
    if ((motion.heir(place) == place && !follows_sunk) || motion.has_left(place) || !votes.is_text(slot.ink()))
      continue;
    const bool must_stay = follows_sunk || (slot.firm && place >= motion.at);
    if (motion.heir(place) == Motion::kLost && must_stay && !is_live(change, place)) return true;
    follows_sunk = motion.heir(place) > place && !old.is_at_cursor(place);
  }
  return false;
}

/// What stands above a shell's command can only scroll. The top row may be a multiplexer's, and the last the prompt's.
bool changes_past(const Change& change) {
  const Slots& rows = change.old.rows;
  int command = rows.count() - 1;
  while (command > 0 && !(rows(command).waited && (rows(command).entered || change.view.entered == command))) --command;
  for (int place = 1; place + 1 < command; ++place) {
    if (!rows(place).key().empty() && !change.motion.has_left(place) && !stands(change, place)) return true;
  }
  return false;
}

/// A pane full of equal runs looks the same after one more, but has been painted anew.
bool has_run_again(const Change& change) {
  const auto& [old, view, now, motion] = change;
  if (!view.entered || view.entered != view.prompt_row || motion.by > 0) return false;
  return *view.entered >= kHeaderRows && now(*view.entered / 2).row.painted > old.moment.time;
}

/// What leaves at the top, as the text beneath it rises, was not written over, though most of the screen may stand.
bool is_pushed_off(const Change& change, const Votes& votes) {
  bool is_top_lost = false;
  int risen = 0;
  for (int place = 0; place < change.old.rows.count() && change.motion.by == 0; ++place) {
    if (!votes.is_text(change.old.rows(place).ink())) continue;
    const int heir = change.motion.heir(place);
    is_top_lost |= heir == Motion::kLost;
    if (!is_top_lost && place >= kHeaderRows) return false;
    risen += heir != Motion::kLost && heir < place ? 1 : 0;
  }
  return !change.view.lagging && risen >= thresholds::kSeveral;
}

/// A page is turned from its first row on. That is no edit, however long the few rows of help beneath it are.
bool is_turned_from_top(const Change& change, const Votes& votes) {
  const auto& [old, view, now, motion] = change;
  if (!view.is_fullscreen || view.hides_cursor || view.lagging || motion.by > 0) return false;
  int top = 0;
  while (old.rows.has(top) && (!votes.is_text(old.rows(top).ink()) || stands(change, top))) ++top;
  if (top > kHeaderRows + std::ssize(view.gone)) return false;
  int standing = 0;
  int replaced = 0;
  for (int place = top; place < old.rows.count(); ++place) {
    const Slot& slot = old.rows(place);
    if (!votes.is_text(slot.ink())) continue;
    const bool is_idle = !is_live(change, place) || (old.is_at_cursor(place) && slot.keystrokes == 0);
    if (stands(change, place))
      ++standing;
    else if (is_idle && change.replaces(place, thresholds::kStood))
      ++replaced;
  }
  return replaced >= 2 && 2 * standing <= thresholds::kFooterRows;
}

/// A row that stood, and now has other words. One such is an edit; two are another file.
bool is_reworded(const Change& change, int place) {
  const Slot& slot = change.old.rows(place);
  return change.age(slot) >= thresholds::kStood &&
         slot.ink().shape() != change.now(change.motion.heir(place)).ink().shape();
}

/// Whether the text at the top stands, and is known to be more than a title.
bool is_anchored(const Change& change, const Votes& votes) {
  for (int place = 0, end = change.old.rows.count(); place < end; ++place) {
    const Slot& slot = change.old.rows(place);
    if (!votes.is_text(slot.ink())) continue;
    if (!stands(change, place)) return false;
    if (slot.firm || slot.is_typed()) return true;
  }
  return false;
}

/// A row that a screen has several times is found again on any other page of its text.
bool has_strayed(const Change& change, int place) {
  const auto& [old, view, now, motion] = change;
  const auto is_twin = [&](const Slot& other) { return other.has_key_of(change.old.rows(place)); };
  return motion.heir(place) != motion.in_step(place) && std::ranges::count_if(old.rows, is_twin) > 1;
}

bool changes_little(const Change& change, const Votes& votes) {
  int text = 0;
  int lost = 0;
  int reworded = 0;
  int strayed = 0;
  bool follows_standing = true;
  for (int place = 0, end = change.old.rows.count(); place < end; ++place) {
    const Slot& slot = change.old.rows(place);
    if (!votes.is_text(slot.ink())) continue;
    const int heir = change.motion.heir(place);
    const bool is_standing = stands(change, place);
    // A bar at an edge stands over any text, however long it is.
    if (is_standing && (place == 0 || place + 1 == end) && is_bar(slot.ink(), change.view.size.cols)) continue;
    const bool is_changed =
        heir != Motion::kLost && !is_standing && !slot.restless && !slot.has_key_of(change.now(heir));
    const bool is_lost = heir == Motion::kLost || (is_changed && change.age(slot) >= thresholds::kRead);
    text += slot.size();
    if (is_lost && !is_live(change, place)) lost += slot.size();
    if (is_changed && follows_standing && is_reworded(change, place)) ++reworded;
    if (heir != Motion::kLost && has_strayed(change, place)) ++strayed;
    follows_standing = is_standing;
  }
  return lost * thresholds::kSeveral <= text && reworded < 2 && (lost == 0 || strayed < thresholds::kSeveral);
}

}  // namespace

int unexplained(const Change& change) {
  const Slots& old = change.old.rows;
  int length = 0;
  for (int place = 0, end = old.count(); place < end; ++place) {
    const int heir = change.motion.heir(place);
    const bool has_stayed = heir == place + change.now.count() - old.count();
    if (!change.motion.has_left(place) && heir != change.motion.in_step(place) && !has_stayed)
      length += old(place).size();
  }
  return length;
}

bool has_sunk(const Change& change, const Page& page, const Votes& votes) {
  int rows = 0;
  int sunk = 0;
  // Loose rows prove little: on a small screen the live area is all there is, and it sinks as text scrolls past it.
  bool is_text_sunk = change.view.from_top;
  for (int place = 0, end = change.old.rows.count(); place < end; ++place) {
    const Slot& slot = change.old.rows(place);
    const int heir = change.motion.heir(place);
    if (heir == place && sunk == 0 && place >= kHeaderRows) return false;
    const bool keeps_edge = heir == place && (place < kHeaderRows || place + kHeaderRows >= change.old.rows.count());
    if (heir == Motion::kLost || keeps_edge || !votes.is_text(slot.ink()) || slot.is_menu) continue;
    ++rows;
    sunk += heir > place ? 1 : 0;
    is_text_sunk |= slot.firm;
  }
  return 2 * sunk > rows && ((page.has_scrolled && is_text_sunk) || sunk > thresholds::kFooterRows);
}

std::vector<int> find_covered(const Change& change, const Votes& votes) {
  const auto& [old, view, now, motion] = change;
  if (!view.is_fullscreen || motion.by > 0 || !view.gone.empty()) return {};
  const auto is_text = [&](int place) { return votes.is_text(change.old.rows(place).ink()); };
  std::vector<int> lost;
  for (int place = 0, end = old.rows.count(); place < end; ++place) {
    if (motion.heir(place) == Motion::kLost && is_text(place)) lost.push_back(place);
  }
  if (std::ssize(lost) < thresholds::kSeveral) return {};
  int standing = 0;
  Time stroke{};
  for (int place = 0; place < lost.front(); ++place) {
    if (!is_text(place) || !stands(change, place)) continue;
    ++standing;
    stroke = old.rows(place).since;
  }
  const auto came_as_text = [&](int place) {
    const Slot& slot = change.old.rows(place);
    return (slot.follows_text || std::chrono::abs(slot.since - stroke) < thresholds::kStroke) &&
           is_at_rest(change, place);
  };
  lost.erase(std::ranges::find_if_not(lost, came_as_text), lost.end());
  return std::min<std::ptrdiff_t>(standing, std::ssize(lost)) >= thresholds::kSeveral ? lost : std::vector<int>();
}

bool only_grows(const Change& change) {
  for (int place = 0, end = change.old.rows.count(); place < end; ++place) {
    if (!change.motion.has_left(place) && !change.old.rows(place).key().empty() && !stands(change, place)) return false;
  }
  return true;
}

bool is_edit(const Change& change, const Votes& votes) {
  return !drops_text(change, votes) && !changes_past(change) && !has_run_again(change) &&
         !is_pushed_off(change, votes) && !is_turned_from_top(change, votes) &&
         (change.motion.by > 0 || is_anchored(change, votes) || changes_little(change, votes));
}

bool is_being_erased(const Change& change) {
  const View& view = change.view;
  const auto is_left = [&](const ViewRow& row, const Slot& slot) { return row.ink == slot.row.ink || !row.is_inked(); };
  return view.gone.empty() && std::ranges::equal(view.rows, change.old.rows, is_left) &&
         std::ranges::any_of(view.rows, &ViewRow::is_inked);
}

}  // namespace castdedup::dedup
