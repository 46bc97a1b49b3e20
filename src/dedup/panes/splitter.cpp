#include "dedup/panes/splitter.hpp"

#include <algorithm>

#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

// These bound the memory and the work of trials.
constexpr std::size_t kMostHeldRows = 1U << 16U;
constexpr std::size_t kMostTrials = 8;
constexpr std::size_t kMostSeen = 4096;

}  // namespace

void Splitter::Trial::see(const View& view) {
  const bool is_first = rows[0].empty();
  std::array<View, 2> sides = cutter.cut(view);
  std::array<bool, 2> changed{};
  std::array<bool, 2> arrived{};
  // The last row is a status line as often as not, and belongs to neither side.
  const std::size_t skipped = cutter.wall().kind == Wall::Kind::Level ? 0 : 1;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    for (std::size_t place = 0; place + skipped < sides[side].rows.size(); ++place) {
      const Ink& ink = *sides[side].rows[place].ink;
      const Ink* const before = is_first ? nullptr : rows[side][place].ink.get();
      if (before && (before == &ink || before->key() == ink.key())) continue;
      changed[side] = true;
      const bool is_edit =
          before && !before->key().empty() && (before->grows_into(ink) || before->shape() == ink.shape());
      // Lines that come beneath a table are not beside it.
      const bool is_beside = skipped == 0 || !sides[1 - side].rows.at(place).ink->key().empty();
      arrived[side] |= is_beside && !ink.key().empty() && seen.size() < kMostSeen &&
                       seen.insert(hash_of(ink.key())).second && !is_edit;
    }
    rows[side] = sides[side].rows;
  }
  if (is_first) return;
  apart += changed[0] != changed[1] ? 1 : 0;
  together += changed[0] && changed[1] ? 1 : 0;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    arrivals[side] += arrived[side] && (skipped == 0 || !changed[1 - side]) ? 1 : 0;
    const auto is_whole_side = [&](const GoneRow& gone) {
      return gone.area.top == 0 && (side == 1 || gone.area.bottom == cutter.wall().at);
    };
    scrolled[side] |= !sides[side].gone.empty() && is_whole_side(sides[side].gone.front());
  }
}

/// A table's columns change together, and no new lines arrive above the rule of a dialog or an input box.
bool Splitter::Trial::is_proven(const View& view) const {
  const Wall wall = cutter.wall();
  const Time stood = view.until - since;
  switch (wall.kind) {
    case Wall::Kind::Level: {
      const bool is_in_middle = 4 * wall.at >= view.size.rows && 3 * wall.at < 2 * view.size.rows;
      return stood >= thresholds::kRead &&
             (scrolled[1] ||
              (is_in_middle && (scrolled[0] || std::min(arrivals[0], arrivals[1]) >= thresholds::kSeveral)));
    }
    case Wall::Kind::Gutter:
      return stood >= thresholds::kStood && arrivals[0] >= std::max(together, thresholds::kSeveral);
    default: return stood >= thresholds::kStood && apart > std::max(together, 1);
  }
}

void Splitter::add(View&& view) {
  const bool is_resized = std::exchange(size_, view.size) != view.size;
  if (is_resized) trials_.clear();
  if (cutter_ && (is_resized || !still_stands(cutter_->wall(), view))) finish(false);
  if (!cutter_) return hold(std::move(view));
  std::array<View, 2> sides = cutter_->cut(view);
  for (std::size_t side = 0; side < sides.size(); ++side) sides_[side]->add(std::move(sides[side]));
}

void Splitter::finish(bool is_end) {
  release(released_ + held_.size());
  trials_.clear();
  cutter_.reset();
  if (whole_) std::exchange(whole_, nullptr)->finish(is_end);
  for (auto& side : sides_) {
    if (side) std::exchange(side, nullptr)->finish(is_end);
  }
}

void Splitter::hold(View&& view) {
  const std::size_t number = released_ + held_.size();
  std::erase_if(trials_, [&](const Trial& trial) { return !still_stands(trial.cutter.wall(), view); });
  for (const Wall wall : find_walls(view)) {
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
    if (is_known || trial.is_proven(last)) {
      if (!is_known) shared_.proven.push_back(wall);
      return split(wall, trial.first);
    }
  }
  release(trials_.empty() ? number + 1 : trials_.front().first);
  while (!held_.empty() && (held_.back().since - held_.front().until > thresholds::kLookAhead ||
                            held_.size() * (held_.back().rows.size() + held_.back().gone.size()) > kMostHeldRows))
    release(released_ + 1);
}

void Splitter::release(std::size_t until) {
  for (; released_ < until; ++released_, held_.pop_front()) {
    if (!whole_) whole_ = shared_.make_pane();
    whole_->add(std::move(held_.front()));
  }
}

void Splitter::split(Wall wall, std::size_t first) {
  release(first);
  std::deque<View> divided = std::exchange(held_, {});
  // A wall is drawn before its sides are.
  for (; divided.size() > 1 && divided[1].since - divided[0].since < thresholds::kStroke && !divided[1].cleared;
       divided.pop_front())
    divided[1].follow_on(std::move(divided[0]));
  finish(false);
  cutter_.emplace(wall);
  for (auto& side : sides_) side = std::make_unique<Splitter>(shared_);
  for (const View& view : divided) {
    std::array<View, 2> sides = cutter_->cut(view);
    for (std::size_t side = 0; side < sides.size(); ++side) sides_[side]->add(std::move(sides[side]));
  }
}

}  // namespace castdedup
