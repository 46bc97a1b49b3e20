#include "dedup/panes/splitter.hpp"

#include <algorithm>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

// These bound the memory and the work of trials.
constexpr std::size_t kMostHeldRows = 1U << 16U;
constexpr std::size_t kMostTrials = 8;
constexpr std::size_t kMostSeen = 4096;

}  // namespace

void Splitter::Trial::see(const View& view) {
  std::array<News, 2> news;
  const Sides old_sides = cutter.last_cut();
  if (!is_level()) cutter.cut_rows(view);
  for (const int place : view.rows.changed_since(rows)) see_row(view, old_sides, place, news);
  const ViewRows before = std::exchange(rows, view.rows);
  if (before.empty()) return;
  const Wall wall = cutter.wall();
  is_between_windows |= is_level() && is_status_line(wall, before, view) && is_one_side_turned(wall, before, view);
  is_between_windows |= wall.kind == Wall::Kind::Line &&
                        is_turned_at_cursor(wall, old_sides, cutter.last_cut(), view) &&
                        !may_have_moved(view, view.cursor->col < wall.at ? 1 : 0);
  const bool has_scrolled = !is_level() && news[1].arrived && has_risen(old_sides[1], cutter.last_cut()[1]);
  // A status line goes to the left whole. It may change alone, as a table's does, or count what comes on the right.
  if (!is_level() && news[0].changed && !news[0].is_divided) {
    if (has_scrolled)
      news[0] = {};
    else if (news[1].changed ? news[1].arrived : !has_two_status_lines(wall, view))
      return;
  }
  if (!is_level() && news[0].changed != news[1].changed && may_have_moved(view, news[0].changed ? 1 : 0))
    news[0].changed = news[1].changed = true;
  apart += news[0].changed != news[1].changed ? 1 : 0;
  scrolls += has_scrolled && !news[0].changed ? 1 : 0;
  together += news[0].changed && news[1].changed ? 1 : 0;
  for (std::size_t side = 0; side < news.size(); ++side)
    arrivals[side] += news[side].arrived && (is_level() || !news[1 - side].changed) ? 1 : 0;
}

/// A column of a table that says the same again and again looks just as it did before a scroll.
bool Splitter::Trial::may_have_moved(const View& view, std::size_t side) const {
  const auto ink = [&](std::size_t place) { return cutter.last_cut()[side][place].ink; };
  const std::size_t step = view.gone.empty() || 2 * view.gone.size() > view.rows.size() ? 1 : view.gone.size();
  int others = 0;
  for (std::size_t place = step; place < view.rows.size() && others < thresholds::kSeveral; ++place)
    others += !ink(place)->key().empty() && ink(place)->has_key_of(*ink(place - step)) ? 0 : 1;
  return others < thresholds::kSeveral;
}

void Splitter::Trial::see_row(const View& view, const Sides& before, std::size_t place, std::array<News, 2>& news) {
  const auto old_ink = [&](const ViewRows& old) { return old.empty() ? SharedInk() : old[place].ink; };
  if (is_level()) {
    const auto at = static_cast<std::size_t>(cutter.wall().at);
    if (place != at) note(news[place < at ? 0 : 1], old_ink(rows), *view.rows[place].ink, true);
    return;
  }
  const auto ink = [&](std::size_t side) -> const Ink& { return *cutter.last_cut()[side][place].ink; };
  // A short status line has a gap at any gutter.
  const bool is_divided =
      cutter.divides(*view.rows[place].ink) && !(is_left_gutter(cutter.wall(), view.size.cols) && ink(1).key().empty());
  for (std::size_t side = 0; side < news.size(); ++side) {
    has_text[side] |= is_divided && !ink(side).key().empty();
    note(news[side], old_ink(before[side]), ink(side), !ink(1 - side).key().empty());
  }
  news[0].is_divided |= !rows.empty() && is_divided && !old_ink(before[0])->has_key_of(ink(0));
}

void Splitter::Trial::note(News& news, const SharedInk& before, const Ink& ink, bool is_beside) {
  if (before && before->has_key_of(ink)) return;
  news.changed = true;
  // Lines that come beneath a table are not beside it.
  if (!is_beside || seen.size() >= kMostSeen || !seen.insert(ink.key_hash()).second) return;
  news.arrived |= !before || !(before->grows_into(ink) || before->shape() == ink.shape());
}

/// A pane that has just been split off may wait a long time for its first command.
bool Splitter::Trial::find_two_shells(const View& view, std::string& known_prompt) {
  if (!view.is_fullscreen || view.hides_cursor || view.until - view.since < thresholds::kGlimpse) return false;
  if (cutter.wall().kind == Wall::Kind::Gutter) return false;
  const std::array<View, 2> sides = cutter.cut(view.as_it_stands());
  std::array<bool, 2> has_shell{};
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const SharedInk prompt = frames[side].find_prompt(sides[side]);
    has_shell[side] = static_cast<bool>(prompt);
    if (prompt) known_prompt = prompt->key();
    had_shell[side] |= prompt && sides[side].cursor;
  }
  // A prompt can pass for text without the cursor, or in a side that is divided again.
  const auto is_known = [&](const ViewRow& row) { return !known_prompt.empty() && row.ink->key() == known_prompt; };
  return (has_shell[0] || std::ranges::any_of(sides[0].rows, is_known)) &&
         (has_shell[1] || std::ranges::any_of(sides[1].rows, is_known));
}

/// A multiplexer clears a pane by sweeping it. No input box scrolls, and nothing comes across a rule that a shell has
/// printed.
bool Splitter::Trial::divides_hosted_panes(const View& view) const {
  const Wall wall = cutter.wall();
  if (view.sweep && (view.sweep->area.bottom == wall.at || view.sweep->area.top == wall.at + 1)) return true;
  const auto leaves_low_side = [&](const GoneRow& gone) {
    return 2 * wall.at < view.size.rows ? gone.area.bottom == wall.at : gone.area.top == wall.at + 1;
  };
  if (is_near_edge(wall, view.size.rows) && std::ranges::any_of(view.gone, leaves_low_side)) return true;
  return ((had_shell[0] && arrivals[1] > 0) || (had_shell[1] && arrivals[0] > 0)) && is_lone_rule(view, wall.at);
}

/// A table's columns change together, and no new lines arrive above the rule of a dialog or an input box.
bool Splitter::Trial::is_proven(const View& view) const {
  const Wall wall = cutter.wall();
  const Time stood = view.until - since;
  if (is_between_windows) return true;
  switch (wall.kind) {
    case Wall::Kind::Level:
      return divides_hosted_panes(view) || (!is_near_edge(wall, view.size.rows) && stood >= thresholds::kRead &&
                                            std::min(arrivals[0], arrivals[1]) >= thresholds::kSeveral);
    case Wall::Kind::Gutter:
      if (is_left_gutter(wall, view.size.cols)) return stood >= thresholds::kStood && scrolls > std::max(together, 1);
      return stood >= thresholds::kStood && arrivals[0] >= std::max(together, thresholds::kSeveral);
    default: return stood >= thresholds::kStood && apart > std::max(together, 1) && has_text[0] && has_text[1];
  }
}

// Each side is smaller than its pane, so the recursion ends.
// NOLINTBEGIN(misc-no-recursion)
void Splitter::add(View&& view) {
  const bool is_resized = std::exchange(size_, view.size) != view.size;
  if (is_resized) trials_.clear();
  const ViewRows before = std::exchange(rows_, view.rows);
  survey_.see(view);
  if (cutter_ && (is_resized || !survey_.still_stands(cutter_->wall()))) follow_wall(before, view);
  cutter_ ? hand_to_sides(view) : hold(std::move(view));
}

/// A wall that is dragged, or whose pane is resized, keeps its sides.
void Splitter::follow_wall(const ViewRows& before, const View& view) {
  const std::optional<Wall> moved = find_moved(cutter_->wall(), survey_.find_walls(), before, view.rows);
  if (!moved) return finish(false);
  wall_watch_.finish();
  cutter_.emplace(*moved);
}

void Splitter::finish(bool is_end) {
  release(released_ + held_.size());
  trials_.clear();
  cutter_.reset();
  wall_watch_.finish();
  if (whole_) std::exchange(whole_, nullptr)->finish(is_end);
  for (auto& side : sides_) {
    if (side) std::exchange(side, nullptr)->finish(is_end);
  }
}

void Splitter::copy_state(const Splitter& other) {
  size_ = other.size_;
  rows_ = other.rows_;
  cutter_ = other.cutter_;
  trials_ = other.trials_;
  held_ = other.held_;
  released_ = other.released_;
  if (other.whole_) (whole_ = shared_.make_pane())->copy_state(*other.whole_);
  for (std::size_t side = 0; side < sides_.size() && cutter_; ++side)
    (sides_[side] = std::make_unique<Splitter>(shared_))->copy_state(*other.sides_[side]);
}

void Splitter::hold(View&& view) {
  const std::size_t number = released_ + held_.size();
  std::erase_if(trials_, [&](const Trial& trial) { return !survey_.still_stands(trial.cutter.wall()); });
  for (const Wall wall : survey_.find_walls()) {
    const auto tries_it = [&](const Trial& trial) { return trial.cutter.wall() == wall; };
    if (trials_.size() < kMostTrials && std::none_of(trials_.begin(), trials_.end(), tries_it))
      trials_.push_back({Cutter(wall), number, view.since});
  }
  const View& last = held_.emplace_back(std::move(view));
  for (Trial& trial : trials_) {
    trial.see(last);
    const Wall wall = trial.cutter.wall();
    const bool is_known = last.until - trial.since >= thresholds::kGlimpse &&
                          std::find(shared_.proven.begin(), shared_.proven.end(), wall) != shared_.proven.end();
    if (is_known || trial.is_proven(last) || trial.find_two_shells(last, shared_.prompt)) {
      if (!is_known) shared_.proven.push_back(wall);
      return split(wall, trial.first);
    }
  }
  release(trials_.empty() ? number + 1 : trials_.front().first);
  while (!held_.empty() && (held_.back().since - held_.front().until > thresholds::kLookAhead ||
                            held_.size() * (held_.back().rows.size() + held_.back().scrolled()) > kMostHeldRows))
    release(released_ + 1);
}

void Splitter::release(std::size_t until) {
  for (; released_ < until; ++released_, held_.pop_front()) {
    if (!whole_) whole_ = shared_.make_pane();
    whole_->add(std::move(held_.front()));
  }
}

/// Where a wall's first views have been let go, a pause is the place to divide, and not the midst of a command.
void Splitter::release_to_pause() {
  const auto is_pause = [](const View& view) {
    return !view.keystroke && view.until - view.since >= thresholds::kStood;
  };
  const auto pause = std::find_if(held_.begin(), held_.end() - 1, is_pause);
  if (pause == held_.end() - 1) return;
  View still = pause->as_it_stands();
  release(released_ + static_cast<std::size_t>(pause - held_.begin()) + 1);
  held_.push_front(std::move(still));
}

void Splitter::split(Wall wall, std::size_t first) {
  first < released_ ? release_to_pause() : release(first);
  std::deque<View> divided = std::exchange(held_, {});
  // A wall is drawn before its sides are.
  for (; divided.size() > 1 && divided[1].since - divided[0].since < thresholds::kStroke; divided.pop_front()) {
    owe_if_cleared(divided[0], divided[1], shared_.debts);
    divided[1].follow_on(std::move(divided[0]));
  }
  finish(false);
  cutter_.emplace(wall);
  for (auto& side : sides_) side = std::make_unique<Splitter>(shared_);
  for (const View& view : divided) hand_to_sides(view);
}

void Splitter::hand_to_sides(const View& view) {
  if (const auto [kind, at] = cutter_->wall(); kind == Wall::Kind::Level) wall_watch_.see_only(view, {{at, at + 1}});
  std::array<View, 2> sides = cutter_->cut(view);
  for (std::size_t side = 0; side < sides.size(); ++side) sides_[side]->add(std::move(sides[side]));
}
// NOLINTEND(misc-no-recursion)

}  // namespace castdedup::dedup
