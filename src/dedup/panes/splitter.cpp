#include "dedup/panes/splitter.hpp"

#include <algorithm>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

// These bound the memory and the work of trials.
constexpr std::size_t kMostHeldRows = 1U << 16U;
constexpr std::size_t kMostTrials = 8;

}  // namespace

// Each side is smaller than its pane, so the recursion ends.
// NOLINTBEGIN(misc-no-recursion)
void Splitter::add(View&& view) {
  const bool is_resized = std::exchange(size_, view.size) != view.size;
  if (is_resized) trials_.clear();
  survey_.see(view);
  if (cutter_ && (is_resized || !survey_.still_stands(cutter_->wall()))) follow_wall(view);
  cutter_ ? hand_to_sides(view) : hold(std::move(view));
}

/// A wall that is dragged, or whose pane is resized, keeps its sides.
void Splitter::follow_wall(const View& view) {
  const std::optional<Wall> moved = find_moved(cutter_->wall(), survey_.find_walls(), rows_, view.rows);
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
  std::erase_if(trials_, [&](const Trial& trial) { return !survey_.still_stands(trial.wall()); });
  for (const Wall wall : survey_.find_walls()) {
    const auto tries_it = [&](const Trial& trial) { return trial.wall() == wall; };
    if (trials_.size() < kMostTrials && std::ranges::none_of(trials_, tries_it) && survey_.is_worth_trial(wall))
      trials_.push_back({Trial(wall, view.since), number});
  }
  const View& last = held_.emplace_back(std::move(view));
  for (OpenTrial& trial : trials_) {
    trial.see(last);
    const Wall wall = trial.wall();
    const bool is_known = last.until - trial.since() >= thresholds::kGlimpse &&
                          std::find(shared_.proven.begin(), shared_.proven.end(), wall) != shared_.proven.end();
    if (is_known || trial.is_proven(last, survey_.is_likely(wall)) || trial.find_two_shells(last, shared_.prompt)) {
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
  const Wall wall = cutter_->wall();
  if (wall.kind == Wall::Kind::Level) wall_watch_.see_only(view, {{wall.at, wall.at + 1}});
  rows_ = view.rows;
  std::array<View, 2> sides = cutter_->cut(view);
  for (std::size_t side = 0; side < sides.size(); ++side) sides_[side]->add(std::move(sides[side]));
}
// NOLINTEND(misc-no-recursion)

}  // namespace castdedup::dedup
