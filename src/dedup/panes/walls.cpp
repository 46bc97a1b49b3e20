#include "dedup/panes/walls.hpp"

#include <algorithm>
#include <limits>

#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

using Kind = Wall::Kind;

bool is_upright(char32_t glyph) {
  return glyph == '|' || (is_border(glyph) && std::u32string_view(U"│┃║├┤┼").find(glyph) != std::u32string_view::npos);
}

bool is_rule(const Ink& ink, int cols) {
  if (!ink.text().starts_with('\xe2') || std::ssize(ink.text()) < cols) return false;
  const auto is_level = [](Column column) {
    return std::u32string_view(U"─━═┬┴┼").find(column.glyph) != std::u32string_view::npos;
  };
  return static_cast<double>(std::count_if(ink.columns().begin(), ink.columns().end(), is_level)) >=
         thresholds::kAlike * cols;
}

bool is_level_wall(const View& view, int row) {
  const auto is_bar = [&](int each) { return view.ink(each).is_bar(view.size.cols); };
  return is_rule(view.ink(row), view.size.cols) || (is_bar(row) && !is_bar(row - 1) && !is_bar(row + 1));
}

bool has_wall(const Ink& ink, Wall wall) {
  return wall.kind == Kind::Line ? is_upright(ink.column(wall.at).glyph) : ink.column(wall.at - 1).glyph == ' ';
}

bool starts_text(const Ink& ink, int col) {
  return ink.column(col).glyph != ' ' && ink.column(col - 1).glyph == ' ' && ink.column(col - 2).glyph == ' ';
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
  if (is_undivided(ink.line().text().substr(std::min<std::size_t>(margin, ink.line().text().size())))) return;
  const int gaps = std::max(static_cast<int>((1 - thresholds::kMost) * rows), 1);
  for (int col = margin; col < cols - margin; ++col) {
    const Wall wall{is_upright(ink.column(col).glyph) ? Kind::Line : Kind::Gutter, col};
    if (wall.kind == Kind::Gutter && (col < cols / 2 || !starts_text(ink, col))) continue;
    if (std::find(walls.begin(), walls.end(), wall) == walls.end() &&
        spans(wall, view, wall.kind == Kind::Gutter ? 2 : gaps))
      walls.push_back(wall);
  }
}

}  // namespace

std::vector<Wall> find_walls(const View& view) {
  std::vector<Wall> walls;
  const int rows = view.size.rows;
  if (rows <= thresholds::kSeveral + 1) return walls;
  // A wall crosses nearly all rows, so a few are enough to find it.
  for (const int row : {1, 2, rows / 4, rows / 4 + 1, rows / 2, rows / 2 + 1}) find_uprights(view, row, walls);
  for (int row = thresholds::kHeaderRows; row < rows - thresholds::kHeaderRows; ++row) {
    if (is_level_wall(view, row)) walls.push_back({Kind::Level, row});
  }
  return walls;
}

bool still_stands(Wall wall, const View& view) {
  if (wall.kind == Kind::Level) return is_level_wall(view, wall.at);
  return spans(wall, view, view.size.rows / (wall.kind == Kind::Gutter ? 4 : 2));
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
  if (!is_level) {
    cut_upright(view, sides);
    return sides;
  }
  sides[0].rows.resize(static_cast<std::size_t>(wall_.at));
  sides[1].rows.erase(sides[1].rows.begin(), sides[1].rows.begin() + second);
  std::erase_if(sides[0].gone, [&](const GoneRow& gone) { return gone.area.top >= second; });
  std::erase_if(sides[1].gone, [&](const GoneRow& gone) { return gone.area.top < second; });
  for (GoneRow& gone : sides[1].gone) {
    gone.area.top -= second;
    gone.area.bottom -= second;
  }
  return sides;
}

void Cutter::cut_upright(const View& view, std::array<View, 2>& sides) {
  std::vector<Halves> rows;
  for (std::size_t place = 0; place < view.rows.size(); ++place) {
    rows.push_back(halves_of(view.rows[place].ink, place, view.size.cols));
  }
  const int second = view.size.cols - sides[1].size.cols;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    // When a row was begun says nothing of its far side.
    const auto narrow = [&](ViewRow& row, const SharedInk& ink) {
      row = {ink, {row.painted, view.moment.event, row.written.scene}, row.painted};
    };
    for (std::size_t place = 0; place < rows.size(); ++place) narrow(sides[side].rows[place], rows[place].sides[side]);
    std::erase_if(sides[side].gone, [&](const GoneRow& gone) {
      return side == 0 ? gone.area.left >= wall_.at : gone.area.right <= second;
    });
    for (GoneRow& gone : sides[side].gone) {
      narrow(gone.row, halves_of(gone.row.ink, static_cast<std::size_t>(gone.area.top), view.size.cols).sides[side]);
      gone.area.left = std::max(gone.area.left - (side == 0 ? 0 : second), 0);
      gone.area.right = std::min(gone.area.right - (side == 0 ? 0 : second), sides[side].size.cols);
    }
  }
  rows_ = std::move(rows);
}

Cutter::Halves Cutter::halves_of(const SharedInk& ink, std::size_t place, int cols) const {
  const Halves* const before = place < rows_.size() ? &rows_[place] : nullptr;
  if (before && before->whole == ink) return *before;
  // A row whose text runs through the wall, as a status line's does, goes to the left whole.
  const auto is_blank = [&](int offset) { return ink->column(wall_.at + offset).glyph == ' '; };
  const bool is_drawn = wall_.kind == Kind::Line;
  const bool is_gap = is_blank(-1) && is_blank(-2);
  const bool is_cut = is_drawn ? has_wall(*ink, wall_) : is_gap;
  const std::array<Line, 2> lines{is_cut ? slice_columns(ink->line(), 0, wall_.at) : ink->line(),
                                  is_cut ? slice_columns(ink->line(), wall_.at + (is_drawn ? 1 : 0), cols) : Line()};
  Halves halves{ink};
  for (std::size_t side = 0; side < lines.size(); ++side) {
    const bool is_same = before != nullptr && before->sides[side]->line() == lines[side];
    halves.sides[side] = is_same ? before->sides[side] : std::make_shared<Ink>(lines[side]);
  }
  return halves;
}

}  // namespace castdedup::dedup
