#include "dedup/panes/survey.hpp"

#include <algorithm>
#include <utility>

#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

using Kind = Wall::Kind;

/// Near an edge, only the alternate screen has panes, and the top of a box is no wall.
bool is_level_wall(const View& view, int row) {
  const bool is_ruled = is_rule(view.ink(row), view.size.cols);
  if (!is_near_edge({Kind::Level, row}, view.size.rows)) return is_ruled || is_lone_bar(view, row, 1);
  return view.is_fullscreen && (is_ruled ? !is_left_corner(view.ink(row).glyph(0)) : is_lone_bar(view, row, 1));
}

/// Corners count, or a low frame would have too many gaps. A row is mostly not cut at one, so that a title stays whole.
bool has_wall(const Ink& ink, Wall wall) {
  if (wall.kind != Kind::Line) return ink.glyph(wall.at - 1) == ' ';
  return has_line(ink, wall) || std::u32string_view(U"┐┘╮╯┬┴").find(ink.glyph(wall.at)) != std::u32string_view::npos;
}

/// Two letters in a row, or a wide one.
bool has_name(const Ink& ink, int from, int to) {
  const auto is_letter = [&](int col) { return ink.glyph(col) > '9' && is_letter_or_digit(ink.glyph(col)); };
  for (int col = from; col + 1 < std::min(to, ink.width()); ++col) {
    if (is_letter(col) && (is_letter(col + 1) || ink.glyph(col + 1) == 0)) return true;
  }
  return false;
}

/// A narrow list of names may be a pane.
bool leaves_two_panes(Wall wall, const Ink& ink, int cols) {
  if (!is_near_side(wall, cols)) return true;
  const bool is_left = 2 * wall.at < cols;
  return wall.kind == Kind::Line && has_name(ink, is_left ? 0 : wall.at + 1, is_left ? wall.at : cols);
}

int gaps_for(double share, int rows) {
  return std::max(static_cast<int>((1 - share) * rows), 1);
}

}  // namespace

void Survey::Tally::count(const Ink& ink, int step) {
  if (!has_wall(ink, wall))
    gaps += step;
  else if (wall.kind == Kind::Gutter && ink.glyph(wall.at) != ' ')
    starts += step;
  if (wall.is_stripe && ink.glyph(wall.at) != ' ' && ink.is_lone_inverse(wall.at)) crossings += step;
}

void Survey::see(const View& view) {
  if (view.size != view_.size) *this = {};
  const ViewRows before = std::exchange(view_.rows, view.rows);
  view_.size = view.size;
  view_.is_fullscreen = view.is_fullscreen;
  const std::vector<int> changed = view.rows.changed_since(before);
  recount(before, changed);
  find_levels(changed);
}

std::vector<Wall> Survey::find_walls() {
  std::vector<Wall> walls;
  const int rows = view_.size.rows;
  if (rows <= thresholds::kSeveral + 1) return walls;
  // A wall crosses nearly all rows, so a few are enough to find it.
  for (const int row : {1, 2, rows / 4, rows / 4 + 1, rows / 2, rows / 2 + 1}) find_uprights(view_.ink(row), walls);
  for (const int row : levels_) walls.push_back({Kind::Level, row});
  return walls;
}

bool Survey::is_worth_trial(Wall wall) const {
  return !is_near_edge(wall, view_.size.rows) || is_lone_rule(view_, wall.at) ||
         (is_bar(view_.ink(wall.at), view_.size.cols) && has_two_status_lines(wall, view_));
}

bool Survey::still_stands(Wall wall) {
  return wall.kind == Kind::Level ? levels_.contains(wall.at) : spans(wall, view_.size.rows / 2);
}

bool Survey::is_likely(Wall wall) {
  const auto [cols, rows] = view_.size;
  if (wall.kind != Kind::Line) return !is_near_edge(wall, rows) && !is_left_gutter(wall, cols);
  return !wall.is_stripe && !is_near_side(wall, cols) && spans(wall, gaps_for(thresholds::kMost, rows));
}

void Survey::recount(const ViewRows& before, const std::vector<int>& changed) {
  // Then it is quicker to count afresh.
  if (2 * changed.size() > before.size()) tallies_.clear();
  std::erase_if(tallies_, [](const Tally& tally) { return !tally.is_wanted; });
  for (Tally& tally : tallies_) {
    tally.is_wanted = false;
    for (auto row = changed.begin(); row != changed.end() && *row < tally.end; ++row) {
      tally.count(*before[*row].ink, -1);
      tally.count(view_.ink(*row), 1);
    }
  }
}

/// Whether a bar is a wall also depends on the rows next to it.
void Survey::find_levels(const std::vector<int>& changed) {
  const int rows = view_.size.rows;
  // Each side has several rows, unless the pane is too low for that.
  const int end = std::max(rows - thresholds::kSeveral, (2 * rows + 2) / 3);
  int row = std::min(thresholds::kSeveral, (rows + 3) / 4);
  for (const int place : changed) {
    for (row = std::max(row, place - 1); row <= place + 1 && row < end; ++row) {
      if (is_level_wall(view_, row))
        levels_.insert(row);
      else
        levels_.erase(row);
    }
  }
}

void Survey::find_uprights(const Ink& ink, std::vector<Wall>& walls) {
  const int cols = view_.size.cols;
  const auto consider = [&](Wall wall) {
    if (!leaves_two_panes(wall, ink, cols)) return;
    // A table has many gutters, which must not crowd out a wall.
    const auto is_rival = [&](Wall other) {
      return other == wall || (is_left_gutter(other, cols) && is_left_gutter(wall, cols));
    };
    // A title, a status line and an input box may all reach across a drawn line. Blanks line up more easily.
    const int gaps = gaps_for(wall.kind == Kind::Line ? thresholds::kAlike : thresholds::kMost, view_.size.rows);
    if (std::ranges::none_of(walls, is_rival) && spans(wall, gaps)) walls.push_back(wall);
  };
  if (const auto stripe = ink.last_stripe()) consider({Kind::Line, *stripe, true});
  for (const int col : ink.facts().divides()) consider({is_upright(ink.glyph(col)) ? Kind::Line : Kind::Gutter, col});
}

bool Survey::spans(Wall wall, int most_gaps) {
  const auto known = std::ranges::find(tallies_, wall, &Tally::wall);
  Tally& tally = known != tallies_.end() ? *known : tallies_.emplace_back(Tally{wall});
  tally.is_wanted = true;
  while (tally.end < view_.size.rows && tally.gaps <= most_gaps) tally.count(view_.ink(tally.end++), 1);
  return tally.gaps <= most_gaps && tally.crossings == 0 &&
         (wall.kind != Kind::Gutter || tally.starts > thresholds::kSeveral);
}

}  // namespace castdedup::dedup
