#include "dedup/pages/open_page.hpp"

#include <algorithm>

#include "dedup/ledger/watch.hpp"
#include "dedup/pages/covered.hpp"
#include "dedup/pages/editing.hpp"
#include "dedup/pages/fit.hpp"
#include "dedup/pages/heritage.hpp"
#include "dedup/pages/paging.hpp"
#include "dedup/pages/plain_output.hpp"
#include "dedup/pages/rows.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {

using thresholds::kFooterRows;
using thresholds::kHeaderRows;

OpenPage::OpenPage(View&& view, Menus menus, Votes& votes, Debts& debts)
    : votes_(votes), debts_(debts), menus_(std::move(menus)) {
  page_.is_in_pane = view.pane.has_value();
  page_.is_renumbered = view.is_renumbered;
  page_.follows_clear = view.cleared.has_value();
  page_.follows_resize = view.lagging;
  page_.follows_pan = view.is_joined;
  page_.scrolled_back = view.scrolled_back;
  page_.goes_on = view.has_skipped && !view.is_fullscreen;
  Slots now = slots_of(view, view.rows);
  now.front().at_edge = (!view.cleared && view.gone.empty()) || view.has_skipped;
  page_.began = view.cleared.value_or(Moment{view.since, view.moment.event, view.moment.scene});
  for (Slot& slot : now) {
    if (!view.cleared && !slot.ink().text().empty()) page_.began = std::min(page_.began, slot.row.written);
  }
  sheet_.replace_rows(std::move(now), view.rows);
  show(view);
}

OpenPage::OpenPage(const OpenPage& other, Votes& votes, Debts& debts)
    : votes_(votes),
      debts_(debts),
      page_(other.page_),
      above_(other.above_),
      hidden_(other.hidden_),
      sheet_(other.sheet_),
      menus_(other.menus_),
      rewrapped_(other.rewrapped_) {}

std::vector<int> OpenPage::text_at_foot(const View& next) const {
  std::vector<int> places;
  if (next.size != page_.size || std::ranges::any_of(sheet_.rows, &Slot::waited)) return places;
  for (int place = std::max(next.size.rows - kHeaderRows, 0); place < next.size.rows; ++place) {
    const Slot& slot = sheet_.rows(place);
    const bool is_prompt = sheet_.is_at_cursor(place) && !slot.follows_text;
    const bool has_stood = next.since - slot.since >= thresholds::kGlimpse;
    if (has_stood && votes_.is_text(slot.ink()) && !is_prompt && !is_status_bar(sheet_.rows, place))
      places.push_back(place);
  }
  return places;
}

void OpenPage::note_selection(const std::vector<int>& places) {
  for (const int place : places) {
    if (is_status_bar(sheet_.rows, place)) sheet_.rows(place).follows_text = true;
  }
}

void OpenPage::enter(const View& next) {
  if (!next.entered || !sheet_.rows.has(*next.entered)) return;
  Slot& slot = sheet_.rows(*next.entered);
  // An input box is only emptied.
  if (!next.cleared && !slot.waited) return;
  slot.entered = true;
  page_.last_enter = next.moment.time;
}

bool OpenPage::follow(View& view) {
  if (with_menu_) owe_if_cleared(*std::exchange(with_menu_, std::nullopt), view, debts_);
  if (view.reflowed) {
    reflow(view);
    return true;
  }
  discount_input(view);
  const bool is_counted = view.overshoot > 0 && take_back(view.overshoot);
  if (view.size != page_.size || view.scrolled_back || view.switched || (view.cleared && !is_counted)) return false;
  if (view.is_renumbered && !page_.is_renumbered) leave_numbers_out();
  if (view.is_renumbered != page_.is_renumbered) return false;
  view.has_skipped = has_skipped(sheet_, view);
  if (view.has_skipped) {
    take_prompt();
    return false;
  }
  Change change = set_against(view, view.rows);
  if (!is_counted && is_printed_anew(change, page_)) {
    view.cleared = {view.since, view.moment.event, view.moment.scene};
    return false;
  }
  doubt_scroll(change, view);
  look_under_menu(change);
  for (const int place : find_covered(change)) sheet_.rows(place).firm = true;
  if (const int count = count_sunk_out(change); count > 0) {
    take_foot_for_text(count);
    return false;
  }
  const bool fits = is_counted || ((!rewrapped_ || only_grows(change)) && is_edit(change));
  if (!fits || view.leaves_pan || has_sunk(change, page_)) {
    for (const int place : find_fallen(change)) sheet_.rows(place).firm = true;
    return is_being_erased(change);
  }
  if (is_counted || view.wiped) owe_replaced(change);
  take(std::move(change));
  show(view);
  return true;
}

/// Neither a line that is sent from an input box nor a key that a pager echoes was entered in a shell.
void OpenPage::discount_input(View& view) {
  if (is_input_emptied(sheet_, view)) view.entered.reset();
  if (view.cleared && echoes_key(sheet_, view)) debts_.owe_framed(line_of(take_prompt()), view.moment.time);
}

/// While they sank through a screen that was not yet full, such rows won votes as a footer does.
void OpenPage::take_foot_for_text(int rows) {
  std::for_each_n(sheet_.rows.rbegin(), rows, [&](Slot& slot) {
    slot.firm = slot.follows_text = true;
    votes_.forget(slot.ink());
  });
}

Slot OpenPage::take_prompt() {
  return std::exchange(sheet_.rows(*sheet_.pager_prompt), {.row = {SharedInk::make(Line())}});
}

/// The rows that it has already must be known as the coming ones are.
void OpenPage::leave_numbers_out() {
  page_.is_renumbered = true;
  Slots slots = sheet_.rows;
  ViewRows screen(slots.size());
  for (int place = 0; place < slots.count(); ++place) {
    slots(place).row = slots(place).row.unnumbered();
    screen.set(place, sheet_.screen[place].unnumbered());
  }
  sheet_.replace_rows(std::move(slots), std::move(screen));
}

Change OpenPage::set_against(const View& view, ViewRows screen) const {
  Change change{sheet_, view, votes_, Revision(sheet_, view, std::move(screen))};
  change.motion = trace(sheet_, change.now, view, votes_);
  if (change.motion.by > 0 && !change.now.is_whole()) change.now.stir_all(view);
  return change;
}

/// A program that paints by differences scrolls whatever saves it bytes. Then the text is the better witness.
void OpenPage::doubt_scroll(Change& change, View& view) {
  const int misfit = view.gone.empty() || view.gone.size() >= view.rows.size() ? 0 : unexplained(change);
  const auto is_known = [&](const GoneRow& gone) {
    return std::ranges::any_of(sheet_.rows, [&](const Slot& slot) { return slot.ink().has_key_of(*gone.row.ink); });
  };
  if (misfit == 0 || !std::ranges::all_of(view.gone, is_known)) return;
  std::vector<GoneRow> gone = std::exchange(view.gone, {});
  Change painted = set_against(view, view.rows);
  if (unexplained(painted) >= misfit) return gone.swap(view.gone);
  for (const GoneRow& each : gone)
    debts_.owe(each.row.dated_line(), each.row.ink->text(), thresholds::kRead, view.moment.time);
  change.revise(std::move(painted));
}

/// The rows that a menu covers stay as they were.
void OpenPage::look_under_menu(Change& change) {
  if (menus_.is_text_turned(change, page_.began.time)) {
    std::for_each_n(sheet_.rows.begin(), change.view.cursor->row, [](Slot& slot) { slot.is_menu = false; });
    return;
  }
  const bool is_above = menus_.cover_text(change);
  if (!is_above && !has_completions_beneath(change)) return;
  const int line = change.view.cursor->row;
  if (is_above && menus_.is_filtered_list(change, page_.began.time)) {
    std::for_each_n(sheet_.rows.begin(), line, [](Slot& slot) { slot.is_menu = slot.row.is_inked(); });
    return;
  }
  with_menu_ = change.view.as_it_stands();
  ViewRows uncovered = change.view.rows;
  for (const int place : change.view.rows.touched_since(sheet_.screen)) {
    if (is_above ? place < line : place > line) uncovered.set(place, ViewRow(sheet_.screen[place]));
  }
  change.revise(set_against(change.view, std::move(uncovered)));
}

/// What was cleared away is owed, however briefly it stood.
void OpenPage::owe_replaced(const Change& change) {
  for (const int place : change.motion.stirred) {
    const Slot& slot = sheet_.rows(place);
    const int heir = change.motion.heir(place);
    if (heir == Motion::kLost || !slot.has_key_of(change.now(heir)))
      debts_.owe_framed(line_of(Slot(slot)), change.view.moment.time);
  }
}

void OpenPage::take(Change&& change) {
  const Bequest bequest = inherit(change, page_, votes_, menus_.follows_key(change.view));
  for (const int place : bequest.covered) keep_above(place, Slot(sheet_.rows(place)));
  std::vector<int> hidden = find_out_of_sight(change);
  std::erase_if(hidden, [&](int place) { return std::ranges::count(bequest.covered, place) > 0; });
  hidden_.add(sheet_.rows, hidden);
  if (change.has_scrolled()) keep_hidden();
  if (bequest.ticked) debts_.count_frame(sheet_.moment, change.view.moment.time);
  const Motion& motion = change.motion;
  for (int place = motion.at; place < motion.at + motion.by; ++place)
    leave({motion.at, sheet_.rows.count()}, std::move(sheet_.rows(place)), true);
  // A shell still waits when the cursor has only gone home, on the way to another window.
  if (sheet_.prompt_row && !change.now.screen().changed_since(sheet_.screen).empty()) sheet_.prompt_row.reset();
  std::move(change.now).write_into(sheet_);
  hidden_.give_back(sheet_.rows);
  if (bequest.ends_menu) {
    for (Slot& slot : sheet_.rows) slot.is_menu = false;
  }
}

/// A program that moves up past the top, but no further than it has just drawn, is replacing a frame that is taller
/// than the screen. The rows that it means are put back.
bool OpenPage::take_back(int count) {
  const auto top = above_.find(0);
  if (top == above_.end() || std::ssize(top->second) < count) return false;
  ShownLines& rows = top->second;
  Time latest{};
  for (const Slot& slot : sheet_.rows) latest = std::max(latest, slot.row.painted);
  const auto is_older = [&](const ShownLine& row) {
    return row.entered || (!row.line.empty() && row.painted + thresholds::kStroke < latest);
  };
  if (std::any_of(rows.end() - count, rows.end(), is_older)) return false;
  Slots frame;
  for (auto row = rows.end() - count; row != rows.end(); ++row) frame.push_back(slot_of(std::move(*row)));
  rows.erase(rows.end() - count, rows.end());
  frame.insert(frame.end(), sheet_.rows.begin(), sheet_.rows.end());
  ViewRows screen(frame.size());
  for (int place = 0; place < frame.count(); ++place) {
    frame(place).firm = false;
    screen.set(place, ViewRow(frame(place).row));
  }
  sheet_.replace_rows(std::move(frame), std::move(screen));
  sheet_.cursor.reset();
  return true;
}

/// The text is the same, so each row takes the past of the one in which it starts.
void OpenPage::reflow(View& view) {
  Slots now = slots_of(view, view.rows);
  auto old = sheet_.rows.begin();
  int offset = 0;
  for (Slot& slot : now) {
    for (; old != sheet_.rows.end() && offset >= old->size(); ++old) offset -= old->size();
    if (old == sheet_.rows.end() || slot.key().empty()) continue;
    offset += slot.size();
    slot.row.written = old->row.written;
    slot = {.row = slot.row,
            .since = old->since,
            .gone_from = slot.gone_from,
            .keystrokes = old->keystrokes,
            .firm = old->firm,
            .restless = old->restless,
            .at_edge = old->at_edge,
            .entered = old->entered};
  }
  sheet_.replace_rows(std::move(now), view.rows);
  show(view);
  rewrapped_ = std::ranges::any_of(sheet_.rows, [](const Slot& slot) { return slot.row.wrapped; });
}

/// Moves the rows that the terminal has scrolled out from the sheet to the page.
void OpenPage::let_go(View& view) {
  const Margins scrolled = view.gone.empty() ? Margins{} : view.gone.back().area;
  int place = 0;
  for (Slot& slot : sheet_.rows) {
    if (slot.gone_from) {
      const Region region = *slot.gone_from;
      leave(region, std::move(slot), !view.reflowed);
      continue;
    }
    if (view.flood && place == scrolled.top) move_lines(*view.flood, view.flood->size(), above_[scrolled.top]);
    slot.scrolled_in |= scrolled.contains(place++);
  }
  std::erase_if(sheet_.rows, [](const Slot& slot) { return slot.gone_from.has_value(); });
}

/// Takes note of the view whose rows the sheet has just taken.
void OpenPage::show(View& view) {
  if (view.scrolled() > 0) let_go(view);
  // What a scroll has brought to the top is text, though it was never seen to move.
  for (int place = 0; place < std::min(kHeaderRows, view.size.rows - kFooterRows) && !view.cleared; ++place)
    sheet_.rows(place).firm |= sheet_.rows(place).scrolled_in;
  if (view.prompt_row) sheet_.prompt_row = view.prompt_row;
  rewrapped_ &= view.lagging;
  page_.size = view.size;
  page_.is_panned = view.is_panned;
  page_.ended = view.until;
  page_.overflowed |= !view.gone.empty() && view.since - page_.began.time < thresholds::kRedrawDelay;
  menus_.see(sheet_, view);
  sheet_.moment = view.moment;
  sheet_.cursor = view.cursor;
  if (view.prompt_row) note_prompt(sheet_.rows(*view.prompt_row), view);
  note_editor(sheet_, view, votes_);
  sheet_.is_in_mid_paint = view.is_in_mid_paint;
  // A multiplexer may ask for pastes itself, but no line is read without a prompt.
  const bool has_prompt = !view.is_hosted || !view.cursor || view.cursor->col > 0;
  sheet_.is_interactive = view.hides_cursor || (view.takes_pastes && has_prompt);
  // A pager still waits when its cursor has only gone home, on the way to a clear.
  if (view.until - view.since >= thresholds::kStroke) sheet_.pager_prompt = find_pager_prompt(sheet_);
  // What a pager scrolls back to is no hint.
  if (sheet_.pager_prompt && page_.scrolled_back) sheet_.rows(0).at_edge = false;
}

void OpenPage::note_prompt(Slot& prompt, const View& view) {
  prompt.waited = sheet_.has_waited = true;
  page_.opens_at_prompt |= view.since - page_.began.time < thresholds::kGlimpse;
}

/// Makes a line of a row, and owes any hint that lay over it. The watch does not, if the row has scrolled out.
ShownLine OpenPage::keep(Slot&& slot) {
  page_.has_entered_line |= slot.entered;
  if (slot.uncovered) {
    const std::string_view text = slot.ink().text();
    const std::string_view hint = text.substr(shared_start(text, slot.uncovered->text()));
    // A mere sign says something only beside its text.
    debts_.owe(slot.row.dated_line(), has_words(hint) ? hint : text, page_.ended - slot.since, page_.ended);
  }
  return line_of(std::move(slot));
}

void OpenPage::keep_above(int place, Slot&& slot) {
  above_[place].push_back(keep(std::move(slot)));
}

/// Each group stays together, above what has taken its place.
void OpenPage::keep_hidden() {
  for (HiddenRows::Group& group : hidden_.release()) {
    for (HiddenRows::Row& row : group) {
      row.slot.firm = true;
      keep_above(std::min(group.front().place, sheet_.rows.count() - 1), std::move(row.slot));
    }
  }
}

void OpenPage::leave(Region region, Slot&& slot, bool is_firm) {
  slot.firm |= is_firm;
  keep_above(region.top, std::move(slot));
  page_.has_scrolled = true;
  follow_scroll(above_, region);
}

void OpenPage::take_known(std::vector<GoneRow>& gone) {
  auto slot = sheet_.rows.begin();
  bool follows_new = false;
  std::erase_if(gone, [&](const GoneRow& each) {
    const auto known =
        std::find_if(slot, sheet_.rows.end(), [&](const Slot& other) { return other.row.is_same_row(each.row); });
    // A program that paints by differences scrolls small regions, in any order.
    const auto has_its_text = [&](const Slot& other) { return other.ink().text() == each.row.ink->text(); };
    if (each.area.top > kHeaderRows && known == sheet_.rows.end() && std::ranges::any_of(sheet_.rows, has_its_text))
      return true;
    // Blank rows cannot be told apart.
    follows_new = known == sheet_.rows.end() || (follows_new && known->ink().text().empty());
    if (follows_new) return false;
    known->firm = true;
    slot = known + 1;
    return true;
  });
}

Page OpenPage::close(bool is_end) && {
  keep_hidden();
  page_.ending = ending_of(sheet_, page_);
  settle_paged(sheet_);
  const auto menu = std::find_if(sheet_.rows.begin(), sheet_.rows.end(), [](const Slot& slot) { return slot.is_menu; });
  const int foot =
      std::min(sheet_.rows.inked() - kFooterRows, static_cast<int>(menu - sheet_.rows.begin()) - kFooterRows / 2);
  // It may be a multiplexer's status bar.
  const int top = sheet_.rows(0).ink().shaded_columns() >= page_.size.cols ? 1 : 0;

  for (int place = 0; place < sheet_.rows.count(); ++place) {
    if (const auto left = above_.find(place); left != above_.end())
      move_lines(left->second, left->second.size(), page_.lines);
    const bool is_bar = sheet_.rows(place).is_menu || is_status_bar(sheet_.rows, place);
    sheet_.rows(place).firm |= place >= top && place < sheet_.prompt_row.value_or(0) && !is_bar;
    sheet_.rows(place).firm |= sheet_.rows(place).is_in_editor;
    // No later page may show as much of a joined row.
    sheet_.rows(place).firm |= page_.is_panned && sheet_.rows(place).ink().width() > page_.size.cols;
    // The last row is a place for prompts and hints, unless text passes through it.
    const bool is_text_row = sheet_.rows(place).follows_text || sheet_.rows(place).is_in_editor;
    ShownLine& row = page_.lines.push_back(keep(std::move(sheet_.rows(place))));
    row.doubtful |= place + 1 == sheet_.rows.count() && !is_text_row;
    row.bar = is_bar;
    row.idle = sheet_.prompt_row == place;
    row.on_screen = is_end;
    row.in_pane = page_.is_in_pane;
    row.tops_screen = place == 0;
    if (row.zone == ShownLine::Zone::Heading) continue;
    if (place < kHeaderRows && !row.firm)
      row.zone = ShownLine::Zone::Header;
    else if (place >= foot)
      row.zone = ShownLine::Zone::Footer;
  }
  page_.lines.front().doubtful &= !page_.is_first || !page_.lines.front().firm;
  join_rows(page_.lines, page_.began);
  if (page_.is_in_pane) {
    for (ShownLine& line : page_.lines) line.pane_cols = static_cast<std::uint16_t>(page_.size.cols);
  }
  return std::move(page_);
}

}  // namespace castdedup::dedup
