#include "dedup/pages/fit.hpp"

#include <algorithm>

#include "dedup/pages/records.hpp"
#include "dedup/panes/walls.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

using thresholds::kHeaderRows;

/// Whether a row above has sunk past a lost one. The rows between them can seem to stand, if the text has them often.
/// A lost row whose words are elsewhere has only been sorted anew.
bool is_overtaken(const Change& change, int place, int above) {
  const auto is_like = [&](int to) {
    return change.now(to).ink().shape_hash() == change.old.rows(place).ink().shape_hash();
  };
  return change.view.is_fullscreen && change.motion.heir(above) > place && change.is_at_rest(place) &&
         std::ranges::none_of(change.now.stirred(), is_like);
}

/// Whether a row of text is lost that no edit may take. Only the merge can tell what became of it.
bool drops_text(const Change& change) {
  const Motion& motion = change.motion;
  int last_sunk = -1;
  for (const int place : motion.stirred) {
    const int heir = motion.heir(place);
    if ((heir != Motion::kLost && heir <= place) || motion.has_left(place) || !change.is_text(place)) continue;
    if (heir > place && !change.old.is_at_cursor(place)) last_sunk = place;
    if (heir != Motion::kLost || change.is_live(place)) continue;
    // What falls off the bottom was not written over.
    const bool follows_sunk =
        last_sunk >= 0 && (change.text_above(place) == last_sunk || is_overtaken(change, place, last_sunk));
    if (follows_sunk || (change.old.rows(place).firm && place >= motion.at)) return true;
  }
  return false;
}

/// What stands above a shell's command can only scroll. The top row may be a multiplexer's, and the last the prompt's.
bool changes_past(const Change& change) {
  if (!change.old.has_waited) return false;
  const Slots& rows = change.old.rows;
  const auto changed = std::ranges::find_if(change.motion.stirred, [&](int place) {
    return place > 0 && !rows(place).key().empty() && !change.motion.has_left(place) && !change.stands(place);
  });
  if (changed == change.motion.stirred.end()) return false;
  for (int command = change.old.screen.end_of_text(); --command > *changed + 1;) {
    if (rows(command).waited && (rows(command).entered || change.view.entered == command)) return true;
  }
  return false;
}

/// A pane full of equal runs looks the same after one more, but has been painted anew.
bool has_run_again(const Change& change) {
  const auto& [old, view, votes, now, motion] = change;
  if (!view.entered || view.entered != view.prompt_row || change.has_scrolled()) return false;
  return *view.entered >= kHeaderRows && now.painted(*view.entered / 2) > old.moment.time;
}

/// What leaves at the top, as the text beneath it rises, was not written over, though most of the screen may stand.
bool is_pushed_off(const Change& change) {
  const Motion& motion = change.motion;
  const auto has_risen = [&](int place) {
    return motion.heir(place) != Motion::kLost && motion.heir(place) < place && change.is_text(place);
  };
  if (motion.by > 0 || change.view.lagging || std::ranges::count_if(motion.stirred, has_risen) < thresholds::kSeveral)
    return false;
  const auto is_lost = [&](int place) { return motion.heir(place) == Motion::kLost && change.is_text(place); };
  const auto lost = std::ranges::find_if(motion.stirred, is_lost);
  return lost != motion.stirred.end() && change.text_above(*lost) < kHeaderRows;
}

/// A page is turned from its first row on. That is no edit, however long the few rows of help beneath it are.
bool is_turned_from_top(const Change& change) {
  const auto& [old, view, votes, now, motion] = change;
  if (!view.is_fullscreen || view.hides_cursor || view.lagging || motion.by > 0) return false;
  const auto has_changed = [&](int place) { return !change.stands(place) && change.is_text(place); };
  const auto is_replaced = [&](int place) {
    if (!has_changed(place) || !change.replaces(place, thresholds::kStood)) return false;
    return !change.is_live(place) || (change.old.is_at_cursor(place) && change.old.rows(place).keystrokes == 0);
  };
  const auto top = std::ranges::find_if(motion.stirred, has_changed);
  if (top == motion.stirred.end() || *top > kHeaderRows + std::ssize(view.gone) ||
      std::count_if(top, motion.stirred.end(), is_replaced) < 2)
    return false;
  int standing = 0;
  for (int place = *top; place < old.rows.count(); ++place)
    standing += change.stands(place) && change.is_text(place) ? 1 : 0;
  return 2 * standing <= thresholds::kFooterRows;
}

/// Above a scroll, a row that was there to be read has other words.
bool rewords_panel(const Change& change) {
  return change.motion.by > 0 && std::ranges::any_of(change.motion.stirred, [&](int place) {
           return place >= kHeaderRows && place < change.motion.at && change.age(place) >= thresholds::kRead &&
                  change.is_text(place) && change.replaces(place, thresholds::kRead);
         });
}

/// Rows that lose their starts together have scrolled sideways.
bool has_moved_left(const Change& change) {
  const auto loses_start = [&](int place) {
    if (!change.now.has(place) || !change.is_text(place) || !change.is_at_rest(place)) return false;
    const std::string_view before = change.old.rows(place).key();
    const std::string_view after = change.now(place).key();
    return !after.empty() && after.size() < before.size() && before.ends_with(after);
  };
  return change.view.is_fullscreen && std::ranges::count_if(change.motion.stirred, loses_start) >= thresholds::kSeveral;
}

bool has_twin(const Change& change, int place) {
  const auto is_equal = [&](const Slot& other) { return other.has_key_of(change.old.rows(place)); };
  return std::ranges::count_if(change.old.rows, is_equal) > 1;
}

/// A row that stood, and now has other words, though the text above it stands. One such is an edit; two are another
/// file.
bool is_reworded(const Change& change, int place) {
  const Slot& slot = change.old.rows(place);
  if (change.age(place) < thresholds::kStood || slot.ink().shape() == change.heir_ink(place).shape()) return false;
  const int above = change.text_above(place);
  return above < 0 || change.stands(above);
}

/// So is one that has none of its words left, beneath a label that records share. A live list has no such labels.
bool is_exchanged(const Change& change, int place) {
  const Motion& motion = change.motion;
  if (!change.view.is_fullscreen || motion.heir(place) != Motion::kLost || !motion.is_new(place)) return false;
  const int above = change.text_above(place);
  return !change.now(place).key().empty() && change.is_at_rest(place) && above >= 0 && change.stands(above) &&
         has_twin(change, above);
}

/// Whether the text at the top stands, and is known to be more than a title.
bool is_anchored(const Change& change) {
  for (int place = 0, end = change.old.rows.count(); place < end; ++place) {
    const Slot& slot = change.old.rows(place);
    if (!change.is_text(place)) continue;
    if (!change.stands(place)) return false;
    if (slot.firm || slot.is_typed()) return true;
  }
  return false;
}

/// Whether the top row has other words. A title that only loses a mark, or whose clock ticks, names the same text.
bool is_retitled(const Change& change) {
  return change.replaces(0, thresholds::kStood) &&
         (change.motion.heir(0) == Motion::kLost || !change.heir_ink(0).grows_into(change.old.rows(0).ink()));
}

/// A bar at an edge, however long, is no text that has stayed: not if it stands, nor if it is the title of another
/// page.
bool is_own_text(const Change& change, int place) {
  const Slots& rows = change.old.rows;
  const bool is_at_edge = place == 0 || place + 1 == rows.count();
  const bool may_be_bar = is_at_edge && (change.stands(place) || (place == 0 && is_retitled(change)));
  return change.is_text(place) && !(may_be_bar && is_bar(rows(place).ink(), change.view.size.cols));
}

bool has_text_of_length(const Change& change, int length) {
  for (int place = 0; place < change.old.rows.count() && length > 0; ++place)
    length -= is_own_text(change, place) ? change.old.rows(place).size() : 0;
  return length <= 0;
}

/// A row that a screen has several times is found again on any other page of its text.
bool has_strayed(const Change& change, int place) {
  const int heir = change.motion.heir(place);
  return heir != Motion::kLost && heir != place && change.is_text(place) && has_twin(change, place);
}

bool changes_little(const Change& change) {
  int lost = 0;
  int reworded = 0;
  Rewriting rewriting(change);
  for (const int place : change.motion.stirred) {
    const Slot& slot = change.old.rows(place);
    if (change.stands(place) || !change.is_text(place)) continue;
    const int heir = change.motion.heir(place);
    const bool is_changed = heir != Motion::kLost && !slot.restless && !slot.has_key_of(change.now(heir));
    const bool is_lost = heir == Motion::kLost || (is_changed && change.age(place) >= thresholds::kRead);
    if ((is_lost && !change.is_live(place)) || rewriting.takes(place)) lost += slot.size();
    if ((is_changed && is_reworded(change, place)) || is_exchanged(change, place)) ++reworded;
  }
  const auto is_stray = [&](int place) { return has_strayed(change, place); };
  return reworded < 2 && has_text_of_length(change, lost * thresholds::kSeveral) &&
         (lost == 0 || std::ranges::count_if(change.motion.stirred, is_stray) < thresholds::kSeveral);
}

/// Whether a row that has scrolled out is in its place again, over the one that the scroll has brought there. So a
/// sidebar is painted, when the text beside it scrolls.
bool is_put_back(const Change& change, int place, int same_row) {
  const Slot& slot = change.old.rows(place);
  return change.view.shares_scroll && change.now(change.motion.heir(place)).gone_from &&
         change.old.rows.has(same_row) && change.motion.is_new(same_row) && slot.has_key_of(change.now(same_row)) &&
         !slot.has_key_of(change.old.rows(same_row));
}

}  // namespace

int unexplained(const Change& change) {
  const Slots& old = change.old.rows;
  int length = 0;
  for (const int place : change.motion.stirred) {
    if (change.motion.has_left(place)) continue;
    const int heir = change.motion.heir(place);
    const int same_row = place + change.now.count() - old.count();
    const bool fits = heir == change.motion.in_step(place) ? !is_put_back(change, place, same_row) : heir == same_row;
    if (!fits) length += old(place).size();
  }
  return length;
}

bool has_sunk(const Change& change, const Page& page) {
  if (std::ranges::none_of(change.motion.stirred, [&](int place) { return change.motion.heir(place) > place; }))
    return false;
  int rows = 0;
  int sunk = 0;
  // Loose rows prove little: on a small screen the live area is all there is, and it sinks as text scrolls past it.
  bool is_text_sunk = change.view.from_top;
  for (int place = 0, end = change.old.rows.count(); place < end; ++place) {
    const Slot& slot = change.old.rows(place);
    const int heir = change.motion.heir(place);
    if (heir == place && sunk == 0 && place >= kHeaderRows && slot.row.is_inked()) return false;
    const bool keeps_edge = heir == place && (place < kHeaderRows || place + kHeaderRows >= change.old.rows.count());
    if (heir == Motion::kLost || keeps_edge || !change.is_text(place) || slot.is_menu) continue;
    ++rows;
    sunk += heir > place ? 1 : 0;
    is_text_sunk |= slot.firm;
  }
  return 2 * sunk > rows && ((page.has_scrolled && is_text_sunk) || sunk > thresholds::kFooterRows);
}

bool only_grows(const Change& change) {
  return std::ranges::all_of(change.motion.stirred, [&](int place) {
    return change.motion.has_left(place) || change.old.rows(place).key().empty() || change.stands(place);
  });
}

bool is_edit(const Change& change) {
  return !drops_text(change) && !changes_past(change) && !has_run_again(change) && !is_pushed_off(change) &&
         !is_turned_from_top(change) && !alters_scrolled_text(change) && !rewords_panel(change) &&
         !has_moved_left(change) && (change.motion.by > 0 || changes_little(change) || is_anchored(change));
}

bool is_being_erased(const Change& change) {
  const View& view = change.view;
  const auto is_left = [&](const ViewRow& row, const Slot& slot) {
    return row.is_same_row(slot.row) || !row.is_inked();
  };
  return view.gone.empty() && std::ranges::equal(view.rows, change.old.rows, is_left) && !view.rows.is_blank();
}

}  // namespace castdedup::dedup
