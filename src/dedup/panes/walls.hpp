// A wall is a line across a pane that keeps its place while its two sides change apart.
#pragma once

#include <array>

#include "dedup/views/view.hpp"

namespace castdedup::dedup {

struct Wall {
  enum class Kind {
    /// A rule or a bar from side to side.
    Level,
    /// From top to bottom: a drawn line, or a blank gutter with text along its right.
    Line,
    Gutter
  };

  Kind kind = Kind::Level;
  int at = 0;
  /// The line is drawn with inverse blanks.
  bool is_stripe = false;

  bool operator==(const Wall&) const = default;
};

using Sides = std::array<ViewRows, 2>;

inline bool has_line(const Ink& ink, Wall wall) {
  return wall.is_stripe ? ink.is_inverse_blank(wall.at) : is_upright(ink.glyph(wall.at));
}

/// Such a one mostly stands between labels and their values.
constexpr bool is_left_gutter(Wall wall, int cols) {
  return wall.kind == Wall::Kind::Gutter && wall.at < cols / 2;
}

/// Such a one mostly sets off numbers, marks, labels or a scroll bar.
constexpr bool is_near_side(Wall wall, int cols) {
  const int margin = (cols + 7) / 8;
  return wall.at < margin || wall.at >= cols - margin;
}

/// Such a one mostly belongs to a header or an input box.
constexpr bool is_near_edge(Wall wall, int rows) {
  return wall.kind == Wall::Kind::Level && (4 * wall.at < rows || 3 * wall.at >= 2 * rows);
}

/// Of the walls that a screen may have, the one that a wall of the screen before has become: itself, or else the only
/// new one that looks like it.
std::optional<Wall> find_moved(Wall wall, std::vector<Wall> walls, const ViewRows& before, const ViewRows& after);

/// Whether several rows have moved up together. Others may have a title or a sidebar in them.
bool has_risen(const ViewRows& before, const ViewRows& after);

/// Whether a row is mostly a drawn line; and mostly shaded.
bool is_rule(const Ink& ink, int cols);
bool is_bar(const Ink& ink, int cols);
/// Whether a row is a bar, and no other within `reach` of it is, but for a selection in another shade.
bool is_lone_bar(const View& view, int row, int reach);

/// Whether a row is a rule, and none near it is. An input box has two.
bool is_lone_rule(const View& view, int row);

/// Whether each side ends in a shaded row, and the two look alike, as those of an editor's windows do.
bool has_two_status_lines(Wall wall, const View& view);

/// Whether a level wall is a shaded row like the one at the foot, or one with figures that has changed.
bool is_status_line(Wall wall, const ViewRows& before, const View& view);

/// Whether one side of a level wall has other text in most rows, and in its status line, while several rows, and most
/// of them, stand on the other.
bool is_one_side_turned(Wall wall, const ViewRows& before, const View& view);
/// The same for an upright wall, if the cursor is amid the side that has changed, as it is in an editor's window.
bool is_turned_at_cursor(Wall wall, const Sides& before, const Sides& after, const View& view);

}  // namespace castdedup::dedup
