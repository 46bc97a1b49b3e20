#include "dedup/panes/walls.hpp"

#include <algorithm>
#include <limits>

#include "dedup/key.hpp"
#include "dedup/thresholds.hpp"
#include "text/column_reader.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

using Kind = Wall::Kind;

/// Whether a row is a bar, and no other within `reach` of it is.
bool is_lone_bar(const View& view, int row, int reach) {
  const auto has_bar = [&](const ViewRow& each) { return is_bar(*each.ink, view.size.cols); };
  const ViewRow* const first = nth(view.rows, std::max(row - reach, 0));
  const ViewRow* const own = nth(view.rows, row);
  const ViewRow* const end = nth(view.rows, std::min(row + reach + 1, view.size.rows));
  return has_bar(*own) && std::none_of(first, own, has_bar) && std::none_of(own + 1, end, has_bar);
}

bool is_level_wall(const View& view, int row) {
  return is_rule(view.ink(row), view.size.cols) || is_lone_bar(view, row, 1);
}

/// Corners count, or a low frame would have too many gaps. A row is not cut at one, so that a title stays whole.
bool has_wall(const Ink& ink, Wall wall) {
  if (wall.kind != Kind::Line) return ink.glyph(wall.at - 1) == ' ';
  const char32_t glyph = ink.glyph(wall.at);
  return is_upright(glyph) || std::u32string_view(U"┐┘╮╯┬┴").find(glyph) != std::u32string_view::npos;
}

bool starts_text(const Ink& ink, int col) {
  return ink.glyph(col) != ' ' && ink.glyph(col - 1) == ' ';
}

/// Whether no more than `gaps` rows lack an upright wall.
bool spans(Wall wall, const View& view, int gaps) {
  for (int row = 0; row < view.size.rows && gaps >= 0; ++row) gaps -= has_wall(view.ink(row), wall) ? 0 : 1;
  if (gaps < 0 || wall.kind != Kind::Gutter) return gaps >= 0;
  const auto lines_it = [&](const ViewRow& row) { return starts_text(*row.ink, wall.at); };
  return std::count_if(view.rows.begin(), view.rows.end(), lines_it) > thresholds::kSeveral;
}

void find_uprights(const View& view, int row, std::vector<Wall>& walls) {
  const auto [cols, rows] = view.size;
  const Ink& ink = view.ink(row);
  const int margin = (cols + 7) / 8;
  const int gaps = std::max(static_cast<int>((1 - thresholds::kMost) * rows), 1);
  for (const int col : ink.facts().divides()) {
    const Wall wall{is_upright(ink.glyph(col)) ? Kind::Line : Kind::Gutter, col};
    if (col < (wall.kind == Kind::Gutter ? std::max(margin, cols / 2) : margin) || col >= cols - margin) continue;
    if (std::find(walls.begin(), walls.end(), wall) == walls.end() && spans(wall, view, gaps)) walls.push_back(wall);
  }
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

bool is_rule(const Ink& ink, int cols) {
  return ink.text().starts_with('\xe2') && std::ssize(ink.text()) >= cols &&
         ink.facts().ruled_columns() >= thresholds::kAlike * cols;
}

bool is_bar(const Ink& ink, int cols) {
  const double least = thresholds::kMost * cols;
  return static_cast<double>(ink.line().text().size()) >= least && ink.shaded_columns() >= least;
}

std::vector<Wall> find_walls(const View& view) {
  std::vector<Wall> walls;
  const int rows = view.size.rows;
  if (rows <= thresholds::kSeveral + 1) return walls;
  // A wall crosses nearly all rows, so a few are enough to find it.
  for (const int row : {1, 2, rows / 4, rows / 4 + 1, rows / 2, rows / 2 + 1}) find_uprights(view, row, walls);
  // Nearer to an edge, a rule belongs to a header or an input box.
  for (int row = (rows + 3) / 4; 3 * row < 2 * rows; ++row) {
    if (is_level_wall(view, row)) walls.push_back({Kind::Level, row});
  }
  return walls;
}

bool still_stands(Wall wall, const View& view) {
  if (wall.kind == Kind::Level) return is_level_wall(view, wall.at);
  return spans(wall, view, view.size.rows / 2);
}

bool has_two_status_lines(Wall wall, const View& view) {
  const auto [cols, rows] = view.size;
  const bool is_level = wall.kind == Kind::Level;
  // Stripes and highlights come closer together than the status lines of windows do.
  if (is_level && !is_lone_bar(view, wall.at, thresholds::kSeveral)) return false;
  for (int row = std::max(rows - thresholds::kHeaderRows, is_level ? wall.at + 1 : 0); row < rows; ++row) {
    const Ink& ink = view.ink(row);
    if (!is_bar(ink, cols) || ink.words().empty()) continue;
    const auto shape_from = [&](int col) { return shape_of(slice_columns(ink.line(), col, col + wall.at).text()); };
    if (is_level ? are_alike(view.ink(wall.at).shape(), ink.shape())
                 : are_alike(shape_from(0), shape_from(wall.at + 1)))
      return true;
  }
  return false;
}

bool is_one_side_turned(Wall wall, const ViewRows& before, const View& view) {
  struct Side {
    int standing = 0;
    int replaced = 0;
    bool has_new_status = false;
  };
  std::array<Side, 2> sides;
  for (int row = 0; row < view.size.rows; ++row) {
    const Ink& old = *nth(before, row)->ink;
    Side& side = sides[row <= wall.at ? 0 : 1];
    const bool stands = old.grows_into(view.ink(row));
    if (row != wall.at && !old.key().empty()) ++(stands ? side.standing : side.replaced);
    side.has_new_status |= !old.has_key_of(view.ink(row)) && is_bar(view.ink(row), view.size.cols);
  }
  const auto outweighs = [](int some, int others) { return some >= thresholds::kSeveral && some > others; };
  const auto is_turned = [&](const Side& side, const Side& other) {
    return side.has_new_status && outweighs(side.replaced, side.standing) && outweighs(other.standing, other.replaced);
  };
  return is_turned(sides[0], sides[1]) || is_turned(sides[1], sides[0]);
}

std::array<View, 2> Cutter::cut(const View& view) {
  std::array<View, 2> sides{view, view};
  const bool is_level = wall_.kind == Kind::Level;
  const int second = wall_.at + (is_level || wall_.kind == Kind::Line ? 1 : 0);
  int Size::*const length = is_level ? &Size::rows : &Size::cols;
  int Place::*const axis = is_level ? &Place::row : &Place::col;
  sides[0].size.*length = wall_.at;
  sides[1].size.*length -= second;
  if (view.cursor) {
    sides[*view.cursor.*axis < second ? 1 : 0].cursor.reset();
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
  // When a row was begun says nothing of its far side.
  const auto narrowed = [&](const ViewRow& row, const SharedInk& ink) {
    return ViewRow{ink, {row.painted, view.moment.event, row.written.scene}, row.painted};
  };
  const int second = view.size.cols - sides[1].size.cols;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    std::erase_if(sides[side].gone, [&](const GoneRow& gone) {
      return side == 0 ? gone.area.left >= wall_.at : gone.area.right <= second;
    });
    for (GoneRow& gone : sides[side].gone) {
      gone.row = narrowed(gone.row,
                          halves_of(gone.row.ink, static_cast<std::size_t>(gone.area.top), view.size.cols).sides[side]);
      gone.area.left = std::max(gone.area.left - (side == 0 ? 0 : second), 0);
      gone.area.right = std::min(gone.area.right - (side == 0 ? 0 : second), sides[side].size.cols);
    }
  }
  for (std::size_t side = 0; side < sides.size(); ++side) {
    std::vector<ViewRow> rows;
    rows.reserve(view.rows.size());
    for (const ViewRow& row : view.rows)
      rows.push_back(narrowed(row, sides_of(view.rows, rows.size(), view.size.cols)[side]));
    sides[side].rows = ViewRows(std::move(rows));
  }
}

const std::array<SharedInk, 2>& Cutter::sides_of(const ViewRows& rows, std::size_t place, int cols) {
  rows_.resize(rows.size());
  if (rows_[place].whole != rows[place].ink) rows_[place] = halves_of(rows[place].ink, place, cols);
  return rows_[place].sides;
}

bool Cutter::divides(const Ink& ink) const {
  if (wall_.kind == Kind::Line) return is_upright(ink.glyph(wall_.at));
  return ink.glyph(wall_.at - 1) == ' ' && ink.glyph(wall_.at - 2) == ' ';
}

Cutter::Halves Cutter::halves_of(const SharedInk& ink, std::size_t place, int cols) const {
  const Halves* const before = place < rows_.size() && rows_[place].whole ? &rows_[place] : nullptr;
  if (before && before->whole == ink) return *before;
  std::array<Line, 2> lines{ink->line(), Line()};
  // A row whose text runs through the wall, as a status line's does, goes to the left whole.
  if (divides(*ink)) {
    ColumnReader reader(ink->line().spans());
    lines[0] = reader.take_line_to(wall_.at);
    reader.skip_to(wall_.at + (wall_.kind == Kind::Line ? 1 : 0));
    lines[1] = reader.take_line_to(cols);
  }
  Halves halves{ink};
  for (std::size_t side = 0; side < lines.size(); ++side) {
    const bool is_same = before != nullptr && before->sides[side]->line() == lines[side];
    halves.sides[side] = is_same ? before->sides[side] : SharedInk::make(lines[side]);
  }
  return halves;
}

}  // namespace castdedup::dedup
