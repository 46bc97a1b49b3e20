#include "dedup/pages/heritage.hpp"

#include <algorithm>

#include "dedup/pages/rows.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// The place of the cursor among the rows of a change, or -1.
int cursor_place(const Change& change) {
  const View& view = change.view;
  if (!view.cursor) return -1;
  const auto is_above = [&](const GoneRow& gone) { return gone.area.top <= view.cursor->row; };
  return view.cursor->row + static_cast<int>(std::ranges::count_if(view.gone, is_above));
}

/// The first row that scrolled, by the program's painting or by the terminal.
int scroll_top(const Change& change) {
  if (change.motion.by > 0) return change.motion.at;
  int top = change.view.gone.empty() ? change.now.count() : 0;
  while (change.now.has(top) && !change.now(top).gone_from) ++top;
  return top;
}

/// Whether a row has changed in place, and neither spins nor ticks in its figures. A number may have come or gone at
/// its start.
bool is_revised(const Change& change, int place) {
  if (change.motion.heir(place) == Motion::kLost || change.stands(place) || !change.is_text(place)) return false;
  const Ink& before = change.old.rows(place).ink();
  const Ink& after = change.heir_ink(place);
  if (before.words() == after.words()) return before.key().size() != after.key().size();
  return before.shape() != after.shape() || after.words().ends_with(before.words()) ||
         before.words().ends_with(after.words());
}

/// An editor changes many rows at a stroke when it numbers them, or replaces a word. That makes them no live area.
bool is_revision(const Change& change) {
  const auto is_it = [&](int place) { return is_revised(change, place); };
  return change.view.is_fullscreen && !change.view.hides_cursor &&
         std::ranges::count_if(change.motion.stirred, is_it) > thresholds::kSeveral;
}

class Heritage {
 public:
  Heritage(Change& change, Page& page, Votes& votes)
      : change_(change),
        old_(change.old),
        view_(change.view),
        motion_(change.motion),
        now_(change.now),
        page_(page),
        votes_(votes) {
    const auto arrival =
        std::ranges::find_if(now_.stirred(), [&](int to) { return to >= motion_.at && is_arrival(to); });
    if (arrival != now_.stirred().end()) arrival_ = *arrival;
  }

  Bequest divide(bool is_typing) && {
    for (const int place : motion_.stirred) {
      if (!motion_.has_left(place)) bequeath(place);
    }
    if (is_typing) mark_menu();
    if (!has_scrolled_) mark_messages();
    bequest_.ends_menu = has_left_input();
    for (int place = 0; place < header_; ++place) now_.to_change(place).is_heading |= motion_.is_new(place);
    page_.has_headings |= header_ > 0;
    return std::move(bequest_);
  }

 private:
  bool is_arrival(int place) const { return motion_.is_new(place) && !now_(place).key().empty(); }
  bool has_cursor(int place) const { return old_.is_at_cursor(place) || motion_.in_step(place) == cursor_; }

  /// To move down an editor's text is not to enter a line.
  bool steps_onto(int place) const {
    return cursor_ >= 0 && old_.rows.has(place) && motion_.heir(place) == cursor_ &&
           !old_.rows(place).ink().words().empty() && old_.rows(place).has_key_of(now_(cursor_));
  }

  /// Text that a sticky heading comes to cover has left the screen, even if the heading is its own start.
  bool is_covered(int place) const {
    const Slot& slot = old_.rows(place);
    const int heir = motion_.heir(place);
    return place < header_ && (slot.firm || slot.at_edge) &&
           (heir == Motion::kLost || now_(heir).ink().words().size() < slot.ink().words().size());
  }

  /// The row at the cursor may become any text.
  int heir_of(int place) const {
    if (is_covered(place)) return Motion::kLost;
    const bool is_edited = has_cursor(place) && !has_scrolled_ && motion_.is_new(place);
    return motion_.heir(place) == Motion::kLost && is_edited ? place : motion_.heir(place);
  }

  void bequeath(int place) {
    const Slot& slot = old_.rows(place);
    if (slot.ink().text().empty()) return;
    const int to = heir_of(place);
    // Most rows of most views are just as they were.
    if (to == place && slot.row.is_same_row(now_(to).row) && !has_scrolled_ && !has_cursor(place) &&
        view_.entered != place)
      return hand_down(place, now_.to_change(to));
    if (to == Motion::kLost || !slot.has_key_of(now_(to))) note_overwritten(place);
    if (to == Motion::kLost) return note_lost(place);
    Slot& heir = now_.to_change(to);
    bequest_.ticked |= change_.age(place) >= thresholds::kStood && change_.age(place) < thresholds::kRead &&
                       !slot.has_key_of(heir) && slot.ink().shape() == heir.ink().shape();
    hand_down(place, heir);
    if (is_under_hint(slot, to)) heir.uncovered = slot.row.ink;
    // The rows of an input box stay beneath the cursor.
    if (view_.entered == place && (to < cursor_ || cursor_ <= 0) && !steps_onto(place + 1)) {
      heir.entered = true;
      page_.last_enter = view_.moment.time;
    }
    if (to == cursor_) {
      heir.keystrokes += view_.keystroke ? 1 : 0;
      heir.entered &= view_.cursor->col == 0;
    }
    heir.was_pushed |= is_pushed_along(place, to);
    if (!heir.key().empty()) learn_role(place, to);
  }

  void note_overwritten(int place) {
    const Slot& slot = old_.rows(place);
    if (slot.restless || slot.keystrokes > 0) return;
    const std::size_t hash = view_.is_panned ? start_hash(slot) : slot.ink().key_hash();
    if (view_.is_panned && now_.has(place) && hash == start_hash(now_(place))) return;
    page_.overwritten.insert(hash);
    // A prompt that opens over a row brings the cursor too.
    const bool is_edited = motion_.heir(place) == Motion::kLost ? old_.is_at_cursor(place) : has_cursor(place);
    if (is_edited && !old_.is_in_mid_paint) page_.edited.insert(hash);
  }

  std::size_t start_hash(const Slot& slot) const { return page_.start_of(slot.ink().line())->key_hash(); }

  void note_lost(int place) {
    const Slot& slot = old_.rows(place);
    if (is_covered(place)) bequest_.covered.push_back(place);
    if (const int to = motion_.in_step(place); motion_.is_new(to))
      now_.to_change(to).follows_restless = slot.restless && view_.moment.time > old_.moment.time;
  }

  void hand_down(int place, Slot& heir) const {
    const Slot& slot = old_.rows(place);
    const bool is_same = slot.has_key_of(heir);
    const bool grew = is_same || slot.ink().grows_into(heir.ink());
    if (is_same || (grew && slot.ink().words().empty() == heir.ink().words().empty()))
      heir.row.written = slot.row.written;
    heir.since = is_same ? slot.since : view_.moment.time;
    heir.firm = slot.firm;
    heir.restless = slot.restless || !(grew || (is_revision_ && is_revised(change_, place)));
    heir.was_pushed = slot.was_pushed;
    heir.at_edge = slot.at_edge;
    heir.scrolled_in = slot.scrolled_in;
    heir.follows_text = is_same && (slot.follows_text || is_selected(place, heir));
    heir.came_alone = slot.came_alone;
    heir.is_in_editor = slot.is_in_editor && is_same;
    heir.is_menu = slot.is_menu;
    heir.is_heading = slot.is_heading && is_same;
    heir.keystrokes = grew || old_.is_at_cursor(place) ? slot.keystrokes : 0;
    heir.waited = slot.waited;
    heir.entered = slot.entered;
    if (is_same) heir.uncovered = slot.uncovered;
  }

  /// A plain row at the foot that only changes its look has been selected, and is no status line.
  bool is_selected(int place, const Slot& heir) const {
    return place + thresholds::kHeaderRows >= old_.rows.count() && old_.rows(place).ink().line() != heir.ink().line() &&
           !is_status_bar(old_.rows, place);
  }

  /// A counter or a hint in the top right corner lies over the text.
  bool is_under_hint(const Slot& slot, int to) const {
    const bool is_top = !now_(to).gone_from && (to == 0 || now_(to - 1).gone_from);
    const std::string_view text = now_(to).ink().text();
    return is_top && !view_.is_panned && !slot.key().empty() && std::ssize(text) >= view_.size.cols &&
           text.starts_with(std::string(slot.ink().text()) + "  ");
  }

  /// A live area ends at the cursor, and both sink as text is printed above them. So do an editor's lines as it scrolls
  /// back, but more of them follow, and it asks for pastes.
  bool is_pushed_along(int place, int to) const {
    const int sunk = to - motion_.in_step(place);
    if (sunk <= 0 || arrival_ >= to || to > cursor_ || !old_.cursor || view_.takes_pastes) return false;
    const bool is_last = cursor_ + 2 >= now_.count() || now_(cursor_ + 1).key().empty();
    return is_last && cursor_ - motion_.in_step(old_.cursor->row) == sunk;
  }

  /// A vote is for all rows of a shape. A heading that is cut short has that of a line of the text, and so may a row of
  /// a table.
  bool has_own_shape(const Ink& ink) const {
    const auto is_like = [&](const Slot& other) { return other.ink().shape_hash() == ink.shape_hash(); };
    return !is_cut_short(ink.text(), view_.size.cols) &&
           std::ranges::count_if(old_.rows, is_like) < thresholds::kSeveral;
  }

  /// A header stands while text scrolls beneath it. A footer stays at the foot while text arrives above it.
  void learn_role(int place, int to) {
    const Slot& slot = old_.rows(place);
    Slot& heir = now_.to_change(to);
    const bool is_header = place < header_ && !slot.firm;
    const bool is_footer = to > motion_.in_step(place) && arrival_ < to && place >= foot_ && to == place + motion_.drop;
    const bool keeps_its_text = slot.has_key_of(heir) || to < motion_.sidebar;
    if (is_header || is_footer) {
      if (has_own_shape(heir.ink())) votes_.kept_its_place(heir.ink().shape());
      heir.is_heading |= is_header && header_ == 1;
      heir.firm = false;
    } else if (to == motion_.in_step(place) && place >= top_ && keeps_its_text) {
      if (!heir.firm && !heir.gone_from) votes_.went_with_text(heir.ink());
      heir.is_menu &= view_.keystroke;
      heir.is_heading &= heir.gone_from.has_value();
      heir.firm = true;
      heir.restless = false;
      const int successor = place + static_cast<int>(view_.gone.size());
      if (motion_.is_new(successor)) now_.to_change(successor).follows_text = true;
    }
  }

  bool has_left_input() const {
    if (!old_.cursor || !view_.cursor || !old_.rows(old_.cursor->row).is_typed()) return false;
    // A shell also erases its line just to paint it again.
    return view_.cursor->row < old_.cursor->row || (view_.is_fullscreen && !view_.rows[view_.cursor->row].is_inked());
  }

  /// A menu opens beneath the cursor. One row that comes above it is more likely output.
  void mark_menu() {
    const int first = static_cast<int>(view_.gone.size());
    const auto above = std::ranges::count_if(
        now_.stirred(), [&](int place) { return place >= first && place < cursor_ && is_arrival(place); });
    const int top = above >= thresholds::kSeveral ? first : cursor_;
    for (const int place : now_.stirred())
      now_.to_change(place).is_menu |= place >= top && place != cursor_ && is_arrival(place);
  }

  void mark_messages() {
    const auto has_moved = [&](int place) {
      return motion_.heir(place) != Motion::kLost && motion_.heir(place) != place && change_.is_text(place);
    };
    const auto arrivals = std::ranges::count_if(now_.stirred(), [&](int place) { return is_arrival(place); });
    if (arrivals == 0 || arrivals >= thresholds::kSeveral || std::ranges::any_of(motion_.stirred, has_moved)) return;
    for (const int place : now_.stirred()) now_.to_change(place).came_alone |= place != cursor_ && is_arrival(place);
  }

  const Change& change_;
  const Sheet& old_;
  const View& view_;
  const Motion& motion_;
  Revision& now_;
  Page& page_;
  Votes& votes_;
  const bool has_scrolled_ = change_.has_scrolled();
  const bool is_revision_ = is_revision(change_);
  const int top_ = scroll_top(change_);
  /// The rows that stand above a scroll, if they are few enough for a header.
  const int header_ = has_scrolled_ && top_ <= thresholds::kHeaderRows ? top_ : 0;
  const int foot_ = old_.screen.end_of_text() - thresholds::kFooterRows;
  const int cursor_ = cursor_place(change_);
  /// The first row of new text.
  int arrival_ = now_.count();
  Bequest bequest_;
};

}  // namespace

Bequest inherit(Change& change, Page& page, Votes& votes, bool is_typing) {
  return Heritage(change, page, votes).divide(is_typing);
}

}  // namespace castdedup::dedup
