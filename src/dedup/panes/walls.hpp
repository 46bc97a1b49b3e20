// A wall is a line across a pane that keeps its place while its two sides change apart.
#pragma once

#include <array>
#include <vector>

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

  bool operator==(const Wall&) const = default;
};

/// Whether a row is mostly a drawn line; and mostly shaded.
bool is_rule(const Ink& ink, int cols);
bool is_bar(const Ink& ink, int cols);

/// The lines in a view that could be walls.
std::vector<Wall> find_walls(const View& view);
/// Whether a wall is still there. A popup may cover half of it.
bool still_stands(Wall wall, const View& view);
/// Whether each side ends in a shaded row, and the two look alike, as those of an editor's windows do.
bool has_two_status_lines(Wall wall, const View& view);

/// Whether one side of a level wall has other text in most rows, and in its status line, while several rows, and most
/// of them, stand on the other.
bool is_one_side_turned(Wall wall, const ViewRows& before, const View& view);

/// Cuts views in two at a wall. A row is cut once, however many views share it.
class Cutter {
 public:
  explicit Cutter(Wall wall) : wall_(wall) {}

  Wall wall() const { return wall_; }
  std::array<View, 2> cut(const View& view);
  /// Whether an upright wall goes through a row.
  bool divides(const Ink& ink) const;
  /// One row, cut at an upright wall.
  const std::array<SharedInk, 2>& sides_of(const ViewRows& rows, std::size_t place, int cols);

 private:
  struct Halves {
    SharedInk whole;
    std::array<SharedInk, 2> sides;
  };

  void cut_upright(const View& view, std::array<View, 2>& sides);
  Halves halves_of(const SharedInk& ink, std::size_t place, int cols) const;

  Wall wall_;
  std::vector<Halves> rows_;
};

}  // namespace castdedup::dedup
