#include "dedup/pages/revision.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "dedup/pages/rows.hpp"

namespace castdedup::dedup {
namespace {

Slot& add_slot(Slots& slots, const View& view, const ViewRow& row) {
  // Text can be new to a row that is not, when it is painted over other text.
  const bool is_new_text = row.written.time <= view.after && row.written.time < view.since;
  Slot& slot = slots.emplace_back();
  slot.row = row;
  if (is_new_text) slot.row.written = {std::max(row.painted, view.since), view.moment.event, view.moment.scene};
  slot.since = std::max(slot.row.written.time, row.painted);
  return slot;
}

/// A row that is painted just as it was keeps its past.
void repaint(Slot& slot, const ViewRow& row) {
  slot.row.painted = row.painted;
  slot.row.wrapped = row.wrapped;
  slot.row.prompt = row.prompt;
}

/// What lasts only for one view.
void settle(Slot& slot) {
  slot.follows_restless = false;
  if (!slot.row.is_inked()) slot = {.row = std::move(slot.row), .since = slot.since};
}

}  // namespace

Slots slots_of(const View& view, const ViewRows& screen) {
  std::map<int, std::deque<const GoneRow*>> left_at;
  for (const GoneRow& gone : view.gone) {
    left_at[gone.area.top].push_back(&gone);
    follow_scroll(left_at, gone.area);
  }
  Slots slots;
  slots.reserve(screen.size() + view.gone.size());
  auto left = left_at.begin();
  for (int place = 0; place < view.size.rows; ++place) {
    if (left != left_at.end() && left->first == place) {
      for (const GoneRow* gone : left++->second)
        add_slot(slots, view, gone->row).gone_from = Region{place, gone->area.bottom};
    }
    add_slot(slots, view, screen[place]);
  }
  return slots;
}

Revision::Revision(const Sheet& old, const View& view, ViewRows screen) : old_(&old.rows), screen_(std::move(screen)) {
  const bool has_shifted = !view.gone.empty() || screen_.size() != old.rows.size();
  if (!has_shifted) stirred_ = screen_.changed_since(old.screen);
  // A border may have gone to any row without a key.
  const auto loses_border = [&](int place) {
    const Ink& ink = old.rows(place).ink();
    return !ink.text().empty() && ink.key().empty() && !screen_[place].ink->key().empty();
  };
  if (has_shifted || std::ranges::any_of(stirred_, loses_border)) {
    stir_all(view);
    return;
  }
  const auto row_of = [](const std::optional<Place>& cursor) { return cursor ? cursor->row : -1; };
  numbers_.resize(screen_.size());
  for (const int place : {row_of(old.cursor), row_of(view.cursor), view.entered.value_or(-1)}) {
    const auto next = std::ranges::lower_bound(stirred_, place);
    if (has(place) && (next == stirred_.end() || *next != place)) stirred_.insert(next, place);
  }
  slots_.reserve(stirred_.size());
  for (const int place : stirred_) {
    add_slot(slots_, view, screen_[place]);
    numbers_[place] = slots_.count();
  }
}

void Revision::stir_all(const View& view) {
  slots_ = slots_of(view, screen_);
  stirred_ = places_up_to(slots_.size());
  numbers_.resize(slots_.size());
  std::iota(numbers_.begin(), numbers_.end(), 1);
}

void Revision::write_into(Sheet& sheet) && {
  if (is_whole()) return sheet.replace_rows(std::move(slots_), std::move(screen_));
  for (const int place : sheet.stirred) settle(sheet.rows(place));
  for (const int place : screen_.touched_since(sheet.screen)) {
    if (numbers_[place] == 0) repaint(sheet.rows(place), screen_[place]);
  }
  for (const int place : stirred_) {
    sheet.keys.replace(sheet.rows(place).ink(), to_change(place).ink());
    sheet.shapes.replace(sheet.rows(place).ink(), to_change(place).ink());
    sheet.rows(place) = std::move(to_change(place));
  }
  sheet.screen = std::move(screen_);
  sheet.stirred = std::move(stirred_);
}

}  // namespace castdedup::dedup
