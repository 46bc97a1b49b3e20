#include "interactive/playback.hpp"

#include <algorithm>

namespace castdedup {
namespace {

/// Sixty frames a second are all that a screen shows.
constexpr Time kShortestWait = std::chrono::milliseconds(16);
/// The clock in the bar shows tenths.
constexpr Time kLongestWait = std::chrono::milliseconds(100);

/// The timeline's time, past any part of a pause that is over the limit.
Time time_after_idling(const Timeline& timeline, Time next, Time idle_limit) {
  return idle_limit > Time{} ? std::max(timeline.here().time, next - idle_limit) : timeline.here().time;
}

}  // namespace

void Playback::advance(Timeline& timeline, Time elapsed, const Timeline::Listener& listener) {
  if (paused) return;
  if (const auto next = timeline.next_time()) {
    const Time goal = time_after_idling(timeline, *next, idle_limit) + std::chrono::round<Time>(elapsed * speed);
    paused = timeline.seek({.time = goal}, listener) == Reached::End && !loops && !follows;
  } else if (loops) {
    timeline.seek(kStart);
  } else {
    paused = !follows;
  }
}

std::optional<Time> Playback::next_change(const Timeline& timeline) const {
  if (paused) return follows ? std::optional(kLongestWait) : std::nullopt;
  const auto next = timeline.next_time();
  if (!next) return kLongestWait;
  const auto wait = std::chrono::ceil<Time>((*next - time_after_idling(timeline, *next, idle_limit)) / speed);
  return std::clamp(wait, kShortestWait, kLongestWait);
}

}  // namespace castdedup
