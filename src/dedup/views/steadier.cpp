#include "dedup/views/steadier.hpp"

#include <algorithm>

#include "dedup/shown_lines.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// Whether the next view has a row, perhaps with more at its end: in its place, scrolled up, or `sunk` rows lower.
bool goes_on(const View& view, std::size_t place, const View& next, std::size_t sunk) {
  const SharedInk& ink = view.rows[place].ink;
  const auto goes_on_in = [&](const ViewRow& later) {
    return later.ink == ink || later.ink->text().starts_with(ink->text());
  };
  const auto goes_on_at = [&](std::size_t later) { return later < next.rows.size() && goes_on_in(next.rows[later]); };
  const std::size_t scrolled = next.gone.size();
  return (place < scrolled ? goes_on_in(next.gone[place].row) : goes_on_at(place - scrolled)) || goes_on_at(place) ||
         goes_on_at(place + sunk);
}

}  // namespace

void Steadier::add(View&& view) {
  if (held_ && !held_->sweep && !view.sweep && (is_half_painted(*held_, view) || is_garbled(*held_, view))) {
    view.follow_on(*std::exchange(held_, std::nullopt));
  }
  finish(view.since);
  view.keystroke = is_keystroke(view);
  held_ = std::move(view);
}

void Steadier::finish(Time end) {
  if (!held_) return;
  held_->until = end;
  rows_ = held_->rows;
  cursor_ = held_->cursor;
  forget_habitual_clear(*held_);
  next_(*std::exchange(held_, std::nullopt));
}

/// Quick fingers put two keys into one frame.
bool Steadier::is_keystroke(const View& view) const {
  if (!cursor_ || !view.cursor || cursor_->row != view.cursor->row) return false;
  const int step = view.cursor->col - cursor_->col;
  const Ink& before = *nth(rows_, cursor_->row)->ink;
  const Ink& after = view.ink(cursor_->row);
  if ((step != 1 && step != 2) || view.rows[cursor_->row].is_same_row(rows_[cursor_->row])) return false;
  // From home or from an indent the cursor also steps when the screen scrolls, or is cleared.
  if (!before.has_text_before(cursor_->col)) return false;
  // A key that follows a shell's suggestion only gives it colour. An editor's own cursor has text beneath it.
  const bool is_last = cursor_->row + 1 == view.size.rows || view.ink(cursor_->row + 1).text().empty();
  if (after.text() == before.text() && !(view.takes_pastes && is_last)) return false;
  // A status line grows by a column too, when page 9 is turned to page 10.
  const int same = after.text().starts_with(before.text()) ? text_width(before.text()) : 0;
  for (int col = same; col < cursor_->col; ++col) {
    if (before.glyph(col) != after.glyph(col)) return false;
  }
  return true;
}

/// A program that clears before every frame, for each key or several times a second, means nothing by its clears.
void Steadier::forget_habitual_clear(View& view) {
  if (!view.cleared || !view.gone.empty()) {
    quick_clears_ = 0;
  } else if (quick_clears_ >= thresholds::kSeveral || view.keystroke) {
    quick_clears_ = thresholds::kSeveral;
    view.cleared.reset();
    view.wiped = true;
  } else if (view.until > view.since && view.until - view.since < thresholds::kStood) {
    ++quick_clears_;
  }
}

/// It is brief, and has no row of its own: each is still as it was, or on its way to what comes next.
bool Steadier::is_half_painted(const View& view, const View& next) const {
  if (next.moment.time - view.moment.time >= thresholds::kStroke ||
      next.moment.time - view.since >= thresholds::kGlimpse)
    return false;
  if (view.keystroke || view.reflowed || next.size != view.size || next.cleared || next.overshoot > 0) return false;
  if (view.scrolled() > thresholds::kDozens * view.rows.size()) return false;
  const auto was_top = [&](const ViewRow& row) { return row.ink->text() == view.ink(0).text(); };
  const auto top = next.scrolled_back ? std::ranges::find_if(next.rows, was_top) : next.rows.end();
  const auto sunk = static_cast<std::size_t>(top - next.rows.begin());
  return std::ranges::all_of(next.rows.changed_since(view.rows), [&](int place) {
    return goes_on(view, place, next, sunk) || (view.cursor && view.cursor->row == place) ||
           is_as_it_was(view, place, next) || has_stale_wall(view, place, next);
  });
}

bool Steadier::is_as_it_was(const View& view, std::size_t place, const View& next) const {
  const auto equals = [&](const ViewRow& earlier) { return earlier.ink->text() == view.rows[place].ink->text(); };
  const auto stood_at = [&](std::size_t earlier) { return earlier < rows_.size() && equals(rows_[earlier]); };
  return (!view.cleared && (stood_at(place) || stood_at(place + view.gone.size()))) ||
         (next.scrolled_back && std::ranges::any_of(rows_, equals));
}

/// A multiplexer draws a wall in its new place before it paints over the old one. Each cell is as it was, or as it will
/// be.
bool Steadier::has_stale_wall(const View& view, int row, const View& next) const {
  if (!view.is_fullscreen || view.cleared || !view.gone.empty() || rows_.size() != view.rows.size()) return false;
  const Ink& ink = view.ink(row);
  const auto changes = [&](int col) { return ink.glyph(col) != next.ink(row).glyph(col); };
  const auto is_stale_wall = [&](int col) { return is_upright(ink.glyph(col)) && changes(col); };
  if (std::ranges::none_of(ink.facts().divides(), is_stale_wall)) return false;
  for (int col = 0; col < ink.width(); ++col) {
    if (changes(col) && ink.glyph(col) != rows_[row].ink->glyph(col)) return false;
  }
  return true;
}

/// The program is still catching up with a resize, and the next view carries on from the last good one.
bool Steadier::is_garbled(const View& view, const View& next) const {
  if (!view.lagging || !next.lagging || view.reflowed || next.reflowed || !view.gone.empty()) return false;
  if (next.cleared || next.moment.time - view.since >= thresholds::kGlimpse) return false;
  std::string known;
  for (const ViewRow& row : rows_) known += row.ink->key();
  const auto is_known = [&](const ViewRow& row) { return known.find(row.ink->key()) != std::string::npos; };
  const auto is_long = [](const ViewRow& row) { return std::ssize(row.ink->key()) >= thresholds::kChance; };
  // The top row may be a heading, which proves nothing.
  if (std::none_of(next.rows.begin() + 1, nth(next.rows, next.rows.size() / 2 + 1),
                   [&](const ViewRow& row) { return is_long(row) && is_known(row); }))
    return false;
  if (next.moment.time - view.moment.time < 2 * thresholds::kStroke) return true;
  // One that stood for longer, and has text of its own, may be a page that was turned quickly.
  for (const ViewRow& row : next.rows) known += row.ink->key();
  return std::all_of(view.rows.begin(), view.rows.end(), [&](const ViewRow& row) {
    return known.find(row.ink->key().substr(0, thresholds::kChance)) != std::string::npos;
  });
}

}  // namespace castdedup::dedup
