#include "dedup/panes/walls.hpp"

#include <algorithm>

#include "dedup/key.hpp"
#include "dedup/thresholds.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// What has become of the text on one side of a wall.
class Turnover {
 public:
  Turnover(const ViewRows& before, const ViewRows& after) {
    for (std::size_t place = 0; place < before.size(); ++place) {
      const Ink& old = *before[place].ink;
      if (!old.key().empty()) ++(old.grows_into(*after[place].ink) ? standing_ : replaced_);
    }
  }

  bool is_turned() const { return outweighs(replaced_, standing_); }
  bool stands() const { return outweighs(standing_, replaced_); }

 private:
  static bool outweighs(int some, int others) { return some >= thresholds::kSeveral && some > others; }

  int standing_ = 0;
  int replaced_ = 0;
};

}  // namespace

std::optional<Wall> find_moved(Wall wall, std::vector<Wall> walls, const ViewRows& before, const ViewRows& after) {
  const auto looks_like_it = [&](const ViewRows& rows, int at) {
    if (wall.kind == Wall::Kind::Line) {
      const auto is_drawn = [&](const ViewRow& row) { return has_line(*row.ink, {wall.kind, at, wall.is_stripe}); };
      return 2 * std::ranges::count_if(rows, is_drawn) > std::ssize(rows);
    }
    const Ink& old = *before[wall.at].ink;
    return at < std::ssize(rows) && rows[at].is_inked() && rows[at].ink->shape() == old.shape() &&
           rows[at].ink->shade(0) == old.shade(0);
  };
  if (wall.kind == Wall::Kind::Gutter) return std::nullopt;
  if (std::find(walls.begin(), walls.end(), wall) != walls.end()) return wall;
  std::erase_if(walls, [&](Wall other) {
    return other.kind != wall.kind || !looks_like_it(after, other.at) || looks_like_it(before, other.at);
  });
  return walls.size() == 1 ? std::optional(walls.front()) : std::nullopt;
}

bool has_risen(const ViewRows& before, const ViewRows& after) {
  const auto is_same = [](const ViewRow& a, const ViewRow& b) { return a.ink->has_key_of(*b.ink); };
  for (int row = 0; row + thresholds::kSeveral < std::ssize(after); row += thresholds::kSeveral) {
    const auto first = after.begin() + row;
    if (first->ink->key().empty() || is_same(*first, before[row])) continue;
    if (std::search(before.begin() + row + 1, before.end(), first, first + thresholds::kSeveral, is_same) !=
        before.end())
      return true;
  }
  return false;
}

bool is_rule(const Ink& ink, int cols) {
  const std::string_view text = ink.text();
  if (std::ssize(text) < cols) return false;
  if (text.starts_with("--")) return static_cast<double>(std::ranges::count(text, '-')) >= thresholds::kAlike * cols;
  return text.starts_with('\xe2') && ink.facts().ruled_columns() >= thresholds::kAlike * cols;
}

bool is_bar(const Ink& ink, int cols) {
  const double least = thresholds::kMost * cols;
  return static_cast<double>(ink.line().text().size()) >= least && ink.shaded_columns() >= least;
}

bool is_lone_bar(const View& view, int row, int reach) {
  if (!is_bar(view.ink(row), view.size.cols)) return false;
  int others = 0;
  for (int place = std::max(row - reach, 0); place < std::min(row + reach + 1, view.size.rows); ++place) {
    if (place == row || !is_bar(view.ink(place), view.size.cols)) continue;
    if (view.ink(place).shade(0) == view.ink(row).shade(0) || ++others > 1) return false;
  }
  return true;
}

bool is_lone_rule(const View& view, int row) {
  for (int place = std::max(row - thresholds::kSeveral, 0);
       place < std::min(row + thresholds::kSeveral + 1, view.size.rows); ++place) {
    if (is_rule(view.ink(place), view.size.cols) != (place == row)) return false;
  }
  return true;
}

bool has_two_status_lines(Wall wall, const View& view) {
  const auto [cols, rows] = view.size;
  const bool is_level = wall.kind == Wall::Kind::Level;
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

bool is_status_line(Wall wall, const ViewRows& before, const View& view) {
  // Stripes and highlights come closer together than the status lines of windows do.
  if (!is_lone_bar(view, wall.at, thresholds::kSeveral)) return false;
  // A heading changes too, but tells no place.
  const auto has_figures = [](const Ink& ink) { return std::ranges::any_of(ink.words(), is_digit); };
  const Ink& old = *before[wall.at].ink;
  const Ink& ink = view.ink(wall.at);
  return (old.words() != ink.words() && has_figures(old) && has_figures(ink)) || has_two_status_lines(wall, view);
}

bool is_one_side_turned(Wall wall, const ViewRows& before, const View& view) {
  const auto at = static_cast<std::size_t>(wall.at);
  const auto turnover = [&](std::size_t from, std::size_t to) {
    return Turnover(before.part(from, to), view.rows.part(from, to));
  };
  const auto has_new_status = [&](std::size_t from, std::size_t to) {
    return !std::equal(nth(before, from), nth(before, to), nth(view.rows, from), [&](const auto& old, const auto& now) {
      return old.ink->has_key_of(*now.ink) || !is_bar(*now.ink, view.size.cols);
    });
  };
  const Turnover upper = turnover(0, at);
  const Turnover lower = turnover(at + 1, before.size());
  return (upper.is_turned() && lower.stands() && has_new_status(0, at + 1)) ||
         (lower.is_turned() && upper.stands() && has_new_status(at + 1, before.size()));
}

bool is_turned_at_cursor(Wall wall, const Sides& before, const Sides& after, const View& view) {
  if (!view.is_fullscreen || !view.cursor || view.hides_cursor || view.cursor->row + 2 >= view.size.rows) return false;
  const std::size_t side = view.cursor->col < wall.at ? 0 : 1;
  return Turnover(before[side], after[side]).is_turned() && Turnover(before[1 - side], after[1 - side]).stands();
}

}  // namespace castdedup::dedup
