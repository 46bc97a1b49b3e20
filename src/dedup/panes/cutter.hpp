#pragma once

#include <array>

#include "dedup/panes/walls.hpp"

namespace castdedup::dedup {

/// Cuts views of one size in two at a wall. A row is cut once, however many views share it.
class Cutter {
 public:
  explicit Cutter(Wall wall) : wall_(wall) {}

  Wall wall() const { return wall_; }
  std::array<View, 2> cut(const View& view);
  /// Whether an upright wall goes through a row.
  bool divides(const Ink& ink) const;
  /// Cuts the rows alone at an upright wall, into `last_cut`.
  void cut_rows(const View& view);
  const Sides& last_cut() const { return sides_; }

 private:
  int end_of_first(const Ink& ink) const;
  void cut_upright(const View& view, std::array<View, 2>& sides);
  std::array<SharedInk, 2> halves_of(const SharedInk& ink, std::size_t place) const;

  Wall wall_;
  ViewRows whole_;
  Sides sides_;
};

}  // namespace castdedup::dedup
