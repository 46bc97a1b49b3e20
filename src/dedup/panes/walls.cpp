#include "dedup/panes/walls.hpp"

#include <algorithm>
#include <array>

#include "dedup/key.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {

bool is_rule(const Ink& ink, int cols) {
  return ink.text().starts_with('\xe2') && std::ssize(ink.text()) >= cols &&
         ink.facts().ruled_columns() >= thresholds::kAlike * cols;
}

bool is_bar(const Ink& ink, int cols) {
  const double least = thresholds::kMost * cols;
  return static_cast<double>(ink.line().text().size()) >= least && ink.shaded_columns() >= least;
}

bool is_lone_bar(const View& view, int row, int reach) {
  const auto has_bar = [&](const ViewRow& each) { return is_bar(*each.ink, view.size.cols); };
  const auto first = nth(view.rows, std::max(row - reach, 0));
  const auto own = nth(view.rows, row);
  const auto end = nth(view.rows, std::min(row + reach + 1, view.size.rows));
  return has_bar(*own) && std::none_of(first, own, has_bar) && std::none_of(own + 1, end, has_bar);
}

bool has_two_status_lines(Wall wall, const View& view) {
  const auto [cols, rows] = view.size;
  const bool is_level = wall.kind == Wall::Kind::Level;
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

}  // namespace castdedup::dedup
