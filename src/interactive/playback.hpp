#pragma once

#include <optional>

#include "replay/timeline.hpp"

namespace castdedup {

/// How a timeline moves as time passes.
struct Playback {
  static constexpr double kSlowest = 0.25;
  static constexpr double kFastest = 4;
  static constexpr Time kDefaultIdleLimit = std::chrono::seconds(2);

  bool paused = false;
  bool loops = false;
  double speed = 1;
  /// The longest that a pause in the recording lasts; 0 for no limit.
  Time idle_limit{};

  /// The recording is still being written.
  bool follows = false;

  /// At the end it starts again, waits for more, or pauses.
  void advance(Timeline& timeline, Time elapsed, const Timeline::Listener& listener);
  std::optional<Time> next_change(const Timeline& timeline) const;
};

}  // namespace castdedup
