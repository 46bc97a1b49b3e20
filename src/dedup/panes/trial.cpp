#include "dedup/panes/trial.hpp"

#include <algorithm>
#include <utility>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// Bounds the memory of a long trial.
constexpr std::size_t kMostSeen = 4096;

SharedInk ink_at(const ViewRows& rows, std::size_t place) {
  return rows.empty() ? SharedInk() : rows[place].ink;
}

/// Each run of a program may print a rule in the same row, with other text all around it.
bool is_printed_again(Wall wall, const ViewRows& before, const View& view) {
  return !view.hides_cursor && view.rows[wall.at].painted > before[wall.at].painted &&
         is_rule(view.ink(wall.at), view.size.cols) && !has_risen(before, view.rows) && !has_risen(view.rows, before);
}

/// An editor may mark a column with a stripe. What stands beyond that mostly runs up to it, or is not in line with it.
bool has_text_along_stripe(const View& view, int col) {
  const auto starts_there = [&](const ViewRow& row) {
    return row.ink->glyph(col + 1) != ' ' && row.ink->glyph(col - 1) == ' ' && row.ink->is_lone_inverse(col);
  };
  return std::ranges::count_if(view.rows, starts_there) >= thresholds::kSeveral;
}

}  // namespace

void Trial::see(const View& view) {
  const ViewRows before = std::exchange(rows_, view.rows);
  is_level() ? see_level(view, before) : see_upright(view, before);
}

void Trial::see_level(const View& view, const ViewRows& before) {
  std::array<News, 2> news;
  for (const int row : view.rows.changed_since(before)) {
    if (row != wall().at) note(news[row < wall().at ? 0 : 1], ink_at(before, row), view.ink(row), true);
  }
  if (before.empty()) return;
  is_between_windows_ |= is_status_line(wall(), before, view) && is_one_side_turned(wall(), before, view);
  if (news[0].replaces && news[1].replaces && is_printed_again(wall(), before, view)) return;
  for (std::size_t side = 0; side < news.size(); ++side) {
    arrivals_[side] += news[side].arrived ? 1 : 0;
    had_own_arrival_[side] |= news[side].arrived && !news[1 - side].changed;
  }
}

void Trial::see_upright(const View& view, const ViewRows& before) {
  const Sides old_sides = cutter_.last_cut();
  cutter_.cut_rows(view);
  auto [left, right] = compare_sides(view, before, old_sides);
  if (before.empty()) return;
  is_between_windows_ |= wall().kind == Wall::Kind::Line &&
                         is_turned_at_cursor(wall(), old_sides, cutter_.last_cut(), view) &&
                         !may_have_moved(view, view.cursor->col < wall().at ? 1 : 0);
  const auto rises = [&](std::size_t side) { return has_risen(old_sides[side], cutter_.last_cut()[side]); };
  const bool right_scrolls = right.arrived && rises(1);
  const bool left_scrolls_alone = left.arrived && rises(0) && !rises(1);
  if (left_scrolls_alone || (right_scrolls && !rises(0))) ++scrolls_;
  // A status line goes to the left whole. It may change alone, as a table's does, or count what comes on the right.
  if (left.changed && !left.is_divided) {
    if (right.changed ? right.arrived && !right_scrolls : !has_two_status_lines(wall(), view)) return;
    if (right_scrolls) left = {};
  }
  if (!left.changed && !right.changed) return;
  if (left.changed == right.changed || may_have_moved(view, left.changed ? 1 : 0)) {
    ++together_;
    return;
  }
  ++apart_;
  arrivals_[0] += left.arrived ? 1 : 0;
}

std::array<Trial::News, 2> Trial::compare_sides(const View& view, const ViewRows& before, const Sides& old_sides) {
  std::array<News, 2> news;
  const bool is_set_apart = has_text_[1] || !wall().is_stripe || has_text_along_stripe(view, wall().at);
  for (const int row : view.rows.changed_since(before)) {
    const auto ink = [&](std::size_t side) -> const Ink& { return *cutter_.last_cut()[side][row].ink; };
    // A short status line has a gap at any gutter.
    const bool is_divided =
        cutter_.divides(view.ink(row)) && !(is_left_gutter(wall(), view.size.cols) && ink(1).key().empty());
    for (std::size_t side = 0; side < news.size(); ++side) {
      has_text_[side] |= is_divided && !ink(side).key().empty() && (side == 0 || is_set_apart);
      note(news[side], ink_at(old_sides[side], row), ink(side), !ink(1 - side).key().empty());
    }
    news[0].is_divided |= !before.empty() && is_divided && !old_sides[0][row].ink->has_key_of(ink(0));
  }
  return news;
}

void Trial::note(News& news, const SharedInk& before, const Ink& ink, bool is_beside) {
  if (before && before->has_key_of(ink)) return;
  news.changed = true;
  news.replaces |= before && !before->key().empty() && !before->grows_into(ink);
  // Lines that come beneath a table are not beside it.
  if (!is_beside || seen_.size() >= kMostSeen || !seen_.insert(ink.key_hash()).second) return;
  news.arrived |= !before || !(before->grows_into(ink) || before->shape() == ink.shape());
}

/// A column of a table that says the same again and again looks just as it did before a scroll.
bool Trial::may_have_moved(const View& view, std::size_t side) const {
  const auto ink = [&](std::size_t place) { return cutter_.last_cut()[side][place].ink; };
  const std::size_t step = view.gone.empty() || 2 * view.gone.size() > view.rows.size() ? 1 : view.gone.size();
  int others = 0;
  for (std::size_t place = step; place < view.rows.size() && others < thresholds::kSeveral; ++place)
    others += !ink(place)->key().empty() && ink(place)->has_key_of(*ink(place - step)) ? 0 : 1;
  return others < thresholds::kSeveral;
}

/// A pane that has just been split off may wait a long time for its first command.
bool Trial::find_two_shells(const View& view, std::string& known_prompt) {
  if (!view.is_fullscreen || view.hides_cursor || view.until - view.since < thresholds::kGlimpse) return false;
  if (wall().kind == Wall::Kind::Gutter) return false;
  const std::array<View, 2> sides = cutter_.cut(view.as_it_stands());
  std::array<bool, 2> has_shell{};
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const SharedInk prompt = frames_[side].find_prompt(sides[side]);
    has_shell[side] = static_cast<bool>(prompt);
    if (prompt) known_prompt = prompt->key();
    had_shell_[side] |= prompt && sides[side].cursor;
  }
  // A prompt can pass for text without the cursor, or in a side that is divided again.
  const auto is_known = [&](const ViewRow& row) { return !known_prompt.empty() && row.ink->key() == known_prompt; };
  return (has_shell[0] || std::ranges::any_of(sides[0].rows, is_known)) &&
         (has_shell[1] || std::ranges::any_of(sides[1].rows, is_known));
}

/// A multiplexer clears a pane by sweeping it, and no input box scrolls. While a shell stands, nothing comes beyond a
/// rule that it has printed.
bool Trial::divides_hosted_panes(const View& view) const {
  const int at = wall().at;
  if (view.sweep && (view.sweep->area.bottom == at || view.sweep->area.top == at + 1)) return true;
  const auto leaves_low_side = [&](const GoneRow& gone) {
    return 2 * at < view.size.rows ? gone.area.bottom == at : gone.area.top == at + 1;
  };
  if (is_near_edge(wall(), view.size.rows) && std::ranges::any_of(view.gone, leaves_low_side)) return true;
  return ((had_shell_[0] && had_own_arrival_[1]) || (had_shell_[1] && had_own_arrival_[0])) && is_lone_rule(view, at);
}

/// A table's columns change together, and no new lines arrive above the rule of a dialog or an input box.
bool Trial::is_proven(const View& view, bool is_likely) const {
  using thresholds::kSeveral;
  const Time stood = view.until - since_;
  if (is_level()) {
    const bool has_two_texts = stood >= thresholds::kRead && std::min(arrivals_[0], arrivals_[1]) >= kSeveral;
    return is_between_windows_ || (has_two_texts && is_likely) || divides_hosted_panes(view);
  }
  if (is_between_windows_ && has_text_[1] && !is_near_side(wall(), view.size.cols)) return true;
  if (stood < thresholds::kStood) return false;
  if (wall().kind == Wall::Kind::Gutter && is_likely) return arrivals_[0] >= std::max(together_, kSeveral);
  // The cells of a table also change apart, but its columns do not scroll so.
  return apart_ > std::max(together_, 1) && has_text_[0] && has_text_[1] && (is_likely || scrolls_ > 1);
}

}  // namespace castdedup::dedup
