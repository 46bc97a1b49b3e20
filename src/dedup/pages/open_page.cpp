#include "dedup/pages/open_page.hpp"

#include <algorithm>

#include "dedup/pages/rows.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

using thresholds::kHeaderRows;

bool is_typed(const Slot& slot) {
  return slot.keystrokes >= thresholds::kTypedKeystrokes;
}

bool is_highlighted(const Ink& ink, std::uint32_t backdrop) {
  const auto is_plain = [&](Column column) {
    return column.glyph != ' ' && (column.shade == backdrop || column.shade == 0);
  };
  return !ink.key().empty() && std::none_of(ink.columns().begin(), ink.columns().end(), is_plain);
}

/// The place in `now` of a row of the screen.
int place_of(const Slots& now, const View& view, int row) {
  const auto is_above = [&](const GoneRow& gone) { return gone.area.top <= row; };
  return std::min(row + static_cast<int>(std::count_if(view.gone.begin(), view.gone.end(), is_above)), now.count() - 1);
}

}  // namespace

OpenPage::OpenPage(View&& view, Votes& votes, Debts& debts) : votes_(votes), debts_(debts) {
  page_.follows_clear = view.cleared.has_value();
  page_.follows_resize = view.lagging;
  page_.scrolled_back = view.scrolled_back;
  Slots now = slots_of(view);
  now.front().at_edge = !view.cleared && view.gone.empty();
  page_.began = view.cleared.value_or(Moment{view.since, view.moment.event, view.moment.scene});
  for (Slot& slot : now) {
    if (!view.cleared && !slot.ink().text().empty()) page_.began = std::min(page_.began, slot.row.written);
  }
  show(std::move(now), view);
}

bool OpenPage::follow(View& view) {
  if (view.reflowed) {
    reflow(view);
    return true;
  }
  const bool is_counted = view.overshoot > 0 && take_back(view.overshoot);
  if (view.size != page_.size || view.scrolled_back || (view.cleared && !is_counted)) return false;
  Slots now = slots_of(view);

  Motion motion = trace(shown_, now, votes_);
  if (const int misfit = view.gone.empty() ? 0 : unexplained(motion, now);
      misfit > 0 && view.gone.size() < view.rows.size()) {
    // A program that paints by differences scrolls whatever saves it bytes. Then the text is the better witness.
    std::vector<GoneRow> gone = std::exchange(view.gone, {});
    Slots plain = slots_of(view);
    Motion inferred = trace(shown_, plain, votes_);
    const auto is_known = [&](const GoneRow& each) {
      return each.row.ink->key().empty() || std::any_of(shown_.begin(), shown_.end(), [&](const Slot& slot) {
               return slot.key() == each.row.ink->key();
             });
    };
    if (unexplained(inferred, plain) < misfit && std::all_of(gone.begin(), gone.end(), is_known)) {
      for (const GoneRow& each : gone)
        debts_.owe(each.row.ink->line(), each.row.ink->text(), thresholds::kRead, view.moment.time);
      now = std::move(plain);
      motion = std::move(inferred);
    } else {
      view.gone = std::move(gone);
    }
  }
  if (!covers_text(motion, now, view)) {
    menu_input_.clear();
  } else if (is_filtered_list(motion)) {
    std::for_each_n(shown_.begin(), cursor_->row, [](Slot& slot) { slot.is_menu = true; });
  } else {
    if (menu_input_.empty()) menu_input_ = now(view.cursor->row).key();
    std::copy_n(shown_.begin(), view.cursor->row, now.begin());
    motion = trace(shown_, now, votes_);
  }
  if (has_sunk(motion, view) || (!is_counted && !accepts(motion, now, view))) return is_being_erased(view);
  for (int place = 0; (is_counted || view.wiped) && place < shown_.count(); ++place) {
    const bool is_copied = motion.heir(place) != Motion::kLost && shown_(place).key() == now(motion.heir(place)).key();
    if (!is_copied && !motion.has_left(place)) debts_.owe_framed(line_of(Slot(shown_(place))), view.moment.time);
  }
  inherit(motion, now, view);
  show(std::move(now), view);
  return true;
}

/// The screen's rows, with those that have scrolled out where they left.
Slots OpenPage::slots_of(const View& view) const {
  Slots slots;
  slots.reserve(view.rows.size() + view.gone.size());
  const auto add = [&](const ViewRow& row, std::optional<Region> gone_from) {
    Slot& slot = slots.emplace_back(Slot{.row = row, .gone_from = gone_from});
    // Text can be new to a row that is not, when it is painted over other text.
    if (row.written.time <= view.after && row.written.time < view.since)
      slot.row.written = {std::max(row.painted, view.since), view.moment.event, view.moment.scene};
    slot.since = std::max(slot.row.written.time, row.painted);
  };
  int lowest = -1;
  for (const GoneRow& gone : view.gone) lowest = std::max(lowest, gone.area.top);
  for (int place = 0; place < view.size.rows; ++place) {
    for (auto gone = view.gone.begin(); place <= lowest && gone != view.gone.end(); ++gone) {
      if (gone->area.top == place) add(gone->row, gone->area);
    }
    add(*nth(view.rows, place), std::nullopt);
  }
  return slots;
}

/// A program that moves up past the top, but no further than it has just drawn, is replacing a frame that is taller
/// than the screen. The rows that it means are put back.
bool OpenPage::take_back(int count) {
  const auto top = above_.find(0);
  if (top == above_.end() || std::ssize(top->second) < count) return false;
  ShownLines& rows = top->second;
  Time latest{};
  for (const Slot& slot : shown_) latest = std::max(latest, slot.row.painted);
  const auto is_older = [&](const ShownLine& row) {
    return row.entered || (!row.line.empty() && row.painted + thresholds::kStroke < latest);
  };
  if (std::any_of(rows.end() - count, rows.end(), is_older)) return false;
  Slots frame;
  for (auto row = rows.end() - count; row != rows.end(); ++row) frame.push_back(slot_of(std::move(*row)));
  rows.erase(rows.end() - count, rows.end());
  shown_.insert(shown_.begin(), frame.begin(), frame.end());
  for (Slot& slot : shown_) slot.firm = false;
  cursor_.reset();
  return true;
}

/// The text is the same, so each row takes the past of the one in which it starts.
void OpenPage::reflow(View& view) {
  Slots now = slots_of(view);
  auto old = shown_.begin();
  int offset = 0;
  for (Slot& slot : now) {
    for (; old != shown_.end() && offset >= old->size(); ++old) offset -= old->size();
    if (old == shown_.end() || slot.key().empty()) continue;
    offset += slot.size();
    slot.row.written = old->row.written;
    slot = {slot.row,      nullptr, old->since,   slot.gone_from, old->keystrokes, old->firm,
            old->restless, false,   old->at_edge, false,          old->entered};
  }
  const bool has_narrowed = view.size.cols < page_.size.cols;
  show(std::move(now), view);
  was_resized_ = true;
  rewrapped_ =
      has_narrowed && std::any_of(shown_.begin(), shown_.end(), [](const Slot& slot) { return slot.row.wrapped; });
}

/// The length of the text that neither went with the rest nor stayed at the foot.
int OpenPage::unexplained(const Motion& motion, const Slots& now) const {
  int length = 0;
  for (int place = 0; place < shown_.count(); ++place) {
    const int heir = motion.heir(place);
    const bool is_at_foot =
        heir == place + now.count() - shown_.count() && place >= shown_.inked() - thresholds::kFooterRows;
    if (!motion.has_left(place) && heir != motion.in_step(place) && !is_at_foot && is_text(shown_(place)))
      length += shown_(place).size();
  }
  return length;
}

/// Some rows have gone and nothing has come, so what is left is no page of its own.
bool OpenPage::is_being_erased(const View& view) const {
  const auto is_left = [](const ViewRow& row, const Slot& slot) {
    return row.ink == slot.row.ink || row.ink->text().empty();
  };
  const auto is_inked = [](const ViewRow& row) { return !row.ink->text().empty(); };
  return view.gone.empty() && !view.cleared && std::ranges::equal(view.rows, shown_, is_left) &&
         std::ranges::any_of(view.rows, is_inked);
}

/// A menu may take a moment to answer a key.
bool OpenPage::follows_key(const View& view) const {
  return view.keystroke || (view.cursor && last_key_ && view.cursor->col == last_key_->col &&
                            view.moment.time - last_key_->time < thresholds::kGlimpse);
}

/// While a line is typed, what comes over the rows above it is a menu. Those rows stay as they were.
bool OpenPage::covers_text(const Motion& motion, const Slots& now, const View& view) const {
  if (!view.cursor || !cursor_ || cursor_->row != view.cursor->row || motion.by > 0 || !view.gone.empty()) return false;
  if (!follows_key(view) && (menu_input_.empty() || !now(cursor_->row).key().starts_with(menu_input_))) return false;
  int lost = 0;
  for (int place = 0; place < cursor_->row; ++place) {
    const Slot& slot = shown_(place);
    lost += is_text(slot) && !slot.restless && !slot.is_menu && motion.heir(place) == Motion::kLost ? 1 : 0;
  }
  return lost > 0;
}

/// A list that came with its input line, and with nothing above it, is itself the menu.
bool OpenPage::is_filtered_list(const Motion& motion) const {
  const auto came_later = [&](const Slot& slot) {
    return slot.firm || (!slot.is_menu && slot.row.written.time - page_.began.time >= thresholds::kStood);
  };
  const auto first = std::find_if(shown_.begin(), shown_.end(), [&](const Slot& slot) { return is_text(slot); });
  const int top = static_cast<int>(first - shown_.begin());
  return !has_cursor_moved_ && motion.heir(top) != top &&
         std::none_of(shown_.begin(), nth(shown_, cursor_->row), came_later);
}

bool OpenPage::has_left_already(const Ink& ink) const {
  const auto top = above_.find(0);
  if (top == above_.end()) return false;
  const auto recent = top->second.end() - std::min<std::ptrdiff_t>(std::ssize(top->second), thresholds::kDozens);
  return std::any_of(recent, top->second.end(), [&](const ShownLine& row) { return row.text() == ink.text(); });
}

/// Text that sinks has been scrolled back, or printed again from further up.
bool OpenPage::has_sunk(const Motion& motion, const View& view) const {
  int rows = 0;
  int sunk = 0;
  // On a small screen the live area is all there is, and it sinks as text scrolls past it.
  bool is_text_sunk = view.gone.empty() || has_left_already(*view.gone.front().row.ink);
  for (int place = 0; place < shown_.count() && motion.by == 0; ++place) {
    if (shown_(place).ink().text().empty() || motion.heir(place) == Motion::kLost) continue;
    if (motion.heir(place) == place && sunk == 0 && place >= kHeaderRows) return false;
    const bool stays_at_foot = sunk > 0 && motion.heir(place) == place && !shown_(place).firm;
    if (!is_text(shown_(place)) || shown_(place).is_menu || stays_at_foot) continue;
    ++rows;
    sunk += motion.heir(place) > place ? 1 : 0;
    is_text_sunk |= shown_(place).firm;
  }
  return 2 * sunk > rows && ((page_.has_scrolled && is_text_sunk) || sunk > thresholds::kFooterRows);
}

bool OpenPage::accepts(const Motion& motion, const Slots& now, const View& view) const {
  int text = 0;
  int lost = 0;
  int altered = 0;
  bool is_head = motion.by == 0;

  bool is_anchored = false;
  bool follows_sunk = false;
  bool follows_standing = true;
  // A screen can be cleared by scrolling all but its top away, and erasing that.
  const int scroll_top = view.gone.empty() ? 0 : view.gone.back().area.top;
  const bool is_swept = scroll_top > 0 && std::ssize(view.gone) >= view.gone.back().area.height();
  // A shell may draw its prompt anew, and shorter, when a command is entered.
  const bool has_moved = cursor_ && is_typed(shown_(cursor_->row)) && motion.heir(cursor_->row) != Motion::kLost &&
                         motion.heir(cursor_->row) < cursor_->row && motion.by == 0;
  const Slot* const prompt = has_moved ? &shown_(cursor_->row) : nullptr;
  for (int place = 0; place < shown_.count(); ++place) {
    if (motion.has_left(place)) continue;
    const Slot& slot = shown_(place);
    const int heir = motion.heir(place);
    const bool stands = heir == motion.in_step(place) && slot.ink().grows_into(now(heir).ink());
    if (!stands && !slot.key().empty() && rewrapped_) return false;
    if (slot.ink().text().empty() || !is_text(slot)) continue;
    text += slot.size();
    is_head = is_head && stands;

    is_anchored |= is_head && (slot.firm || is_typed(slot));
    const bool is_passing = slot.follows_restless && view.moment.time - slot.since < thresholds::kGlimpse;
    const bool is_redrawn_prompt = prompt && slot.row.written.time == prompt->row.written.time;
    const bool is_live = slot.restless || slot.is_menu || is_passing || is_redrawn_prompt ||
                         (cursor_ && cursor_->row == place && (!slot.firm || view.cursor));
    if (heir == Motion::kLost && is_swept && place < scroll_top) return false;
    if (heir == Motion::kLost && !is_live) {
      // A line that has scrolled is text, and only the merge may take it away. What falls off the bottom was not
      // written over either.
      if ((slot.firm && place >= motion.at && place >= std::min(scroll_top, kHeaderRows)) ||
          (follows_sunk && motion.by == 0))
        return false;
      lost += slot.size();
    } else if (heir != Motion::kLost && !stands && !slot.restless && slot.key() != now(heir).key()) {
      if (view.moment.time - slot.since >= thresholds::kRead && !is_live) lost += slot.size();
      const bool is_reworded = slot.ink().shape() != now(heir).ink().shape() && !slot.ink().grows_into(now(heir).ink());
      if (is_reworded && follows_standing && place < page_.size.rows - kHeaderRows &&
          slot.since - page_.began.time < thresholds::kStroke && view.moment.time - slot.since >= thresholds::kStood)
        ++altered;
    }
    follows_standing = stands;
    follows_sunk = heir > motion.in_step(place) && !(cursor_ && cursor_->row == place);
  }
  if (motion.by > 0 || is_anchored) return true;
  return lost * thresholds::kSeveral <= text && altered < 2;
}

void OpenPage::inherit(const Motion& motion, Slots& now, const View& view) {
  std::vector<bool> is_heir(now.size());
  for (const int heir : motion.heirs) {
    if (heir != Motion::kLost) is_heir[static_cast<std::size_t>(heir)] = true;
  }
  const auto is_new = [&](int place) { return now.has(place) && !is_heir[static_cast<std::size_t>(place)]; };
  int arrival = motion.at;
  while (arrival < now.count() && (!is_new(arrival) || now(arrival).ink().text().empty() || now(arrival).key().empty()))
    ++arrival;
  const int gone = static_cast<int>(view.gone.size());
  const bool has_scrolled = motion.by > 0 || gone > 0;
  const auto first_gone =
      std::find_if(now.begin(), now.end(), [](const Slot& slot) { return slot.gone_from.has_value(); });
  const int top = motion.by > 0 ? motion.at : static_cast<int>(first_gone - now.begin());
  const int header = has_scrolled && top <= kHeaderRows ? top : 0;
  const int cursor = view.cursor ? place_of(now, view, view.cursor->row) : -1;
  const int foot = shown_.inked() - thresholds::kFooterRows;
  bool ticked = false;

  for (int place = 0; place < shown_.count(); ++place) {
    if (motion.has_left(place)) continue;
    Slot& slot = shown_(place);
    const int in_step = motion.in_step(place);
    const bool at_cursor = cursor_ && cursor_->row == place;
    int to = motion.heir(place);
    if (to == Motion::kLost && (at_cursor || in_step == cursor) && is_new(in_step) &&
        (!has_scrolled || is_typed(slot) || slot.key().empty()))
      to = in_step;
    if (to == Motion::kLost && slot.ink().text().empty()) continue;
    if (!slot.key().empty() && (to == Motion::kLost || slot.key() != now(to).key()) && !slot.restless &&
        slot.keystrokes == 0) {
      page_.overwritten.insert(hash_of(slot.key()));
      if (at_cursor || in_step == cursor) page_.edited.insert(hash_of(slot.key()));
    }
    // Text that a sticky heading comes to cover has left the screen too.
    const bool is_covered = place < header &&
                            (to == Motion::kLost || now(to).ink().words().size() < slot.ink().words().size()) &&
                            (slot.firm || slot.at_edge) && is_text(slot);
    if (is_covered) {
      above_[place].push_back(line_of(Slot(slot)));
      if (to != Motion::kLost) is_heir[static_cast<std::size_t>(std::exchange(to, Motion::kLost))] = false;
    }
    if (to == Motion::kLost && is_new(in_step))
      now(in_step).follows_restless = slot.restless && view.moment.time > moment_.time;
    if (to == Motion::kLost) continue;

    Slot& heir = now(to);
    ticked |= slot.key() != heir.key() && view.moment.time - slot.since >= thresholds::kStood && !slot.key().empty() &&
              view.moment.time - slot.since < thresholds::kRead && slot.ink().shape() == heir.ink().shape();
    hand_down(place, heir, view, at_cursor);
    // A counter or a hint in the top right corner lies over the text.
    const bool is_top = !heir.gone_from && (to == 0 || now(to - 1).gone_from);
    if (is_top && !slot.key().empty() && heir.ink().text().starts_with(std::string(slot.ink().text()) + "  ") &&
        std::ssize(heir.ink().text()) >= view.size.cols)
      heir.uncovered = slot.row.ink;
    if (at_cursor && cursor_->col > 0 && !heir.key().empty() && !heir.row.wrapped &&
        (is_typed(heir) || slot.ink().grows_into(heir.ink())))
      heir.entered |=
          view.cursor ? cursor > to && (is_typed(heir) || heir.row.entered) : heir.row.entered && !slot.row.entered;
    if (to == cursor) {
      heir.keystrokes += view.keystroke ? 1 : 0;
      heir.entered &= view.cursor->col == 0;
    }
    if (heir.key().empty()) continue;
    // A header stands while text scrolls beneath it. A footer stays at the foot while text arrives above it.
    const bool is_header = place < header && !slot.firm;
    const bool is_footer =
        to > in_step && arrival < to && place >= foot && (to == place + motion.drop || to == place + gone);
    if (is_header || is_footer) {
      votes_.kept_its_place(heir.ink().shape());
      heir.is_heading |= is_header && header == 1;
      heir.firm = false;
    } else if (has_scrolled && to == in_step && place >= top && slot.key() == heir.key()) {
      if (!heir.firm && !heir.gone_from) votes_.went_with_text(heir.ink());
      heir.is_menu &= view.keystroke;
      heir.is_heading &= heir.gone_from.has_value();
      heir.firm = !heir.is_menu && (to != cursor || heir.keystrokes == 0);
      heir.restless = false;
    }
  }
  const bool is_typing = follows_key(view);
  const auto is_arrival = [&](int place) { return place != cursor && is_new(place) && !now(place).key().empty(); };
  int arrivals = 0;
  for (int place = gone; is_typing && place < cursor; ++place) arrivals += is_arrival(place) ? 1 : 0;
  const bool opens_above =
      arrivals >= thresholds::kSeveral || std::any_of(shown_.begin(), shown_.end(), std::mem_fn(&Slot::is_menu));
  for (int place = opens_above ? gone : cursor; is_typing && place < now.count(); ++place)
    now(place).is_menu |= is_arrival(place);
  for (int place = 0; place < header; ++place) now(place).is_heading |= is_new(place);
  page_.has_headings |= header > 0;
  if (ticked) debts_.count_frame(moment_, view.moment.time);
  for (int place = motion.at; place < motion.at + motion.by; ++place)
    leave({motion.at, shown_.count()}, std::move(shown_(place)), true);
}

void OpenPage::hand_down(int place, Slot& heir, const View& view, bool at_cursor) {
  const Slot& slot = shown_(place);
  if (slot.ink().text().empty() || slot.key().empty() != heir.key().empty()) return;
  const bool is_same = slot.key() == heir.key();
  const bool grew = is_same || slot.ink().grows_into(heir.ink());
  const bool fills_box = !is_same && slot.ink().words().empty() && !is_text(slot);
  if (!fills_box && (grew || at_cursor || slot.ink().shape() == heir.ink().shape()))
    heir.row.written = slot.row.written;
  heir.since = is_same ? slot.since : view.moment.time;
  heir.firm = slot.firm && (grew || !at_cursor);
  heir.restless = slot.restless || !grew;
  heir.at_edge = slot.at_edge;
  heir.is_menu = slot.is_menu;
  heir.is_heading = slot.is_heading && is_same;
  heir.keystrokes = grew || (at_cursor && heir.key().starts_with(slot.key().substr(0, 1))) ? slot.keystrokes : 0;
  heir.entered = slot.entered && grew;
  heir.row.prompt |= slot.row.prompt && grew;
  if (is_same) heir.uncovered = slot.uncovered;
}

void OpenPage::show(Slots now, const View& view) {
  shown_.clear();
  shown_.reserve(view.rows.size());
  for (Slot& slot : now) {
    if (slot.gone_from) {
      const Region region = *slot.gone_from;
      leave(region, std::move(slot), !view.reflowed);
    } else {
      shown_.push_back(std::move(slot));
    }
  }
  was_resized_ &= view.lagging;
  rewrapped_ &= view.lagging;
  page_.size = view.size;
  page_.ended = view.until;
  page_.overflowed |= !view.gone.empty() && view.since - page_.began.time < thresholds::kRedrawDelay;
  if (view.keystroke) last_key_ = {view.moment.time, view.cursor->col};
  moment_ = view.moment;
  has_cursor_moved_ |= cursor_ && view.cursor && cursor_->row != view.cursor->row &&
                       view.moment.time - page_.began.time >= thresholds::kGlimpse;
  cursor_ = view.cursor;
}

void OpenPage::leave(Region region, Slot&& slot, bool is_firm) {
  slot.firm |= is_firm;
  above_[region.top].push_back(line_of(std::move(slot)));
  page_.has_scrolled = true;
  // What left further down moves up with the rows around it.
  for (auto left = above_.upper_bound(region.top); left != above_.end() && left->first < region.bottom;
       left = above_.erase(left))
    move_lines(left->second, left->second.size(), above_[left->first - 1]);
}

void OpenPage::take_known(std::vector<GoneRow>& gone) {
  auto slot = shown_.begin();
  std::erase_if(gone, [&](const GoneRow& each) {
    const auto known =
        std::find_if(slot, shown_.end(), [&](const Slot& other) { return other.row.ink == each.row.ink; });
    if (known == shown_.end()) return false;
    known->firm = true;
    slot = known + 1;
    return true;
  });
}

Page OpenPage::close() && {
  const auto menu = std::find_if(shown_.begin(), shown_.end(), [](const Slot& slot) { return slot.is_menu; });
  const int foot = std::min(shown_.inked() - thresholds::kFooterRows,
                            static_cast<int>(menu - shown_.begin()) - thresholds::kFooterRows / 2);
  const std::uint32_t backdrop = shown_(shown_.count() / 2).ink().column(0).shade;
  for (int place = 0; place < shown_.count(); ++place) {
    if (const auto left = above_.find(place); left != above_.end())
      move_lines(left->second, left->second.size(), page_.lines);
    const bool is_bar = shown_(place).is_menu ||
                        (place >= shown_.count() - kHeaderRows && is_highlighted(shown_(place).ink(), backdrop));

    ShownLine& row = page_.lines.emplace_back(line_of(std::move(shown_(place))));
    row.doubtful |= place + 1 == shown_.count();
    row.bar = is_bar;
    row.tops_screen = place == 0;
    if (row.zone == ShownLine::Zone::Heading) continue;
    if (place < kHeaderRows && !row.firm)
      row.zone = ShownLine::Zone::Header;
    else if (place >= foot)
      row.zone = ShownLine::Zone::Footer;
  }
  page_.lines.front().doubtful &= !page_.is_first || !page_.lines.front().firm;
  join_rows(page_.lines, page_.began);
  return std::move(page_);
}

}  // namespace castdedup
