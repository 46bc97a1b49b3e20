#include "dedup/panes/cutter.hpp"

#include <algorithm>
#include <limits>

#include "text/column_reader.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

using Kind = Wall::Kind;

/// When a row was begun says nothing of its far side.
ViewRow narrowed(const ViewRow& row, SharedInk ink, const View& view) {
  return {std::move(ink), {row.painted, view.moment.event, row.written.scene}, row.painted};
}

/// A sweep goes to the side in which it starts.
void cut_sweep(std::array<View, 2>& sides, bool is_level, int second) {
  Margins& area = sides[1].sweep->area;
  int& start = is_level ? area.top : area.left;
  (is_level ? area.bottom : area.right) -= second;
  start -= second;
  sides[start < 0 ? 1 : 0].sweep.reset();
}

}  // namespace

std::array<View, 2> Cutter::cut(const View& view) {
  std::array<View, 2> sides{view, view};
  const bool is_level = wall_.kind == Kind::Level;
  const int second = wall_.at + (is_level || wall_.kind == Kind::Line ? 1 : 0);
  int Size::*const length = is_level ? &Size::rows : &Size::cols;
  int Place::*const axis = is_level ? &Place::row : &Place::col;
  sides[0].size.*length = wall_.at;
  sides[1].size.*length -= second;
  if (view.cursor) {
    // It stays with a row that runs through the wall.
    const Ink& ink = view.ink(view.cursor->row);
    const bool goes_left = !is_level && !divides(ink) && ink.width() >= wall_.at;
    sides[*view.cursor.*axis < second || goes_left ? 1 : 0].cursor.reset();
    if (is_level && view.cursor->row == wall_.at) sides[0].cursor.reset();
    if (sides[1].cursor) *sides[1].cursor.*axis -= second;
  }
  for (View& side : sides) {
    side.drain();
    side.pane = view.pane.value_or(Place{});
    side.keystroke &= side.cursor.has_value();
    side.reflowed = false;
    side.overshoot = 0;
  }
  *sides[1].pane.*axis += second;
  if (view.sweep) cut_sweep(sides, is_level, second);
  if (!is_level) {
    cut_upright(view, sides);
    return sides;
  }
  sides[0].rows = view.rows.part(0, static_cast<std::size_t>(wall_.at));
  sides[1].rows = view.rows.part(static_cast<std::size_t>(second), view.rows.size());
  std::erase_if(sides[0].gone, [&](const GoneRow& gone) { return gone.area.top >= second; });
  std::erase_if(sides[1].gone, [&](const GoneRow& gone) { return gone.area.top < second; });
  for (GoneRow& gone : sides[1].gone) {
    gone.area.top -= second;
    gone.area.bottom -= second;
  }
  return sides;
}

void Cutter::cut_upright(const View& view, std::array<View, 2>& sides) {
  const int second = view.size.cols - sides[1].size.cols;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    std::erase_if(sides[side].gone, [&](const GoneRow& gone) {
      return side == 0 ? gone.area.left >= wall_.at : gone.area.right <= second;
    });
    for (GoneRow& gone : sides[side].gone) {
      sides[side].shares_scroll |= gone.area.left < wall_.at && gone.area.right > second;
      gone.row = narrowed(gone.row, halves_of(gone.row.ink, gone.area.top)[side], view);
      gone.area.left = std::max(gone.area.left - (side == 0 ? 0 : second), 0);
      gone.area.right = std::min(gone.area.right - (side == 0 ? 0 : second), sides[side].size.cols);
    }
  }
  cut_rows(view);
  for (std::size_t side = 0; side < sides.size(); ++side) sides[side].rows = sides_[side];
}

void Cutter::cut_rows(const View& view) {
  if (whole_.empty()) sides_.fill(ViewRows(view.rows.size()));
  for (const int place : view.rows.touched_since(whole_)) {
    const ViewRow& row = view.rows[place];
    std::array<SharedInk, 2> halves = halves_of(row.ink, place);
    for (std::size_t side = 0; side < halves.size(); ++side)
      sides_[side].set(place, narrowed(row, std::move(halves[side]), view));
  }
  whole_ = view.rows;
}

bool Cutter::divides(const Ink& ink) const {
  if (wall_.kind != Kind::Line)
    return ink.glyph(end_of_first(ink) - 1) == ' ' && ink.glyph(end_of_first(ink) - 2) == ' ';
  const char32_t glyph = ink.glyph(wall_.at);
  // A row that is erased on one side can lose its stripe.
  if (wall_.is_stripe) return glyph == ' ';
  if (glyph == '+') return ink.glyph(wall_.at - 1) == '-' || ink.glyph(wall_.at + 1) == '-';
  // One box may end where the box beside it goes on.
  return is_upright(glyph) || (is_border(glyph) && is_upright(ink.glyph(wall_.at + 1)));
}

/// A mark, such as that of a selection, may hang out into a gutter.
int Cutter::end_of_first(const Ink& ink) const {
  if (wall_.kind != Kind::Gutter || ink.glyph(wall_.at - 1) != ' ') return wall_.at;
  const char32_t mark = ink.glyph(wall_.at - 2);
  return mark == ' ' || is_letter_or_digit(mark) ? wall_.at : wall_.at - 2;
}

/// A side that reads as it did keeps its ink.
std::array<SharedInk, 2> Cutter::halves_of(const SharedInk& ink, std::size_t place) const {
  std::array<SharedInk, 2> halves;
  if (place < whole_.size()) {
    halves = {sides_[0][place].ink, sides_[1][place].ink};
    if (whole_[place].ink == ink) return halves;
  }
  std::array<Line, 2> lines{ink->line(), Line()};
  // A row whose text runs through the wall, as a status line's does, goes to the left whole.
  if (divides(*ink)) {
    ColumnReader reader(ink->line().spans());
    lines[0] = reader.take_line_to(end_of_first(*ink));
    if (wall_.kind == Kind::Line) reader.skip_to(wall_.at + 1);
    // A row that went whole to a pane can be wider than that is.
    lines[1] = reader.take_line_to(std::numeric_limits<int>::max());
  }
  for (std::size_t side = 0; side < lines.size(); ++side) {
    if (!halves[side] || halves[side]->line() != lines[side]) halves[side] = SharedInk::make(lines[side]);
  }
  return halves;
}

}  // namespace castdedup::dedup
