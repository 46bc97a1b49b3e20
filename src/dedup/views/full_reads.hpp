#pragma once

#include <utility>

#include "cast/reader.hpp"
#include "dedup/thresholds.hpp"
#include "terminal/terminal.hpp"

namespace castdedup::dedup {

/// Short cut: a short gap after a read that filled its buffer is the recorder's, and needs no view.
class FullReads {
 public:
  /// Call for each output event. A flood still gets a frame at every glimpse.
  bool cut_before(const Event& event, Time last_frame) {
    const Time gap = event.time - std::exchange(time_, event.time);
    const bool was_full = std::exchange(is_full_, std::abs(std::ssize(event.data) - kBuffer) <= kLongestCharacter);
    return was_full && gap >= kPause && gap < thresholds::kStroke && event.time - last_frame < thresholds::kGlimpse;
  }

 private:
  /// Of a pseudo-terminal on Linux. Recorders move a character that is cut in two into one event.
  static constexpr std::ptrdiff_t kBuffer = 4096;
  static constexpr std::ptrdiff_t kLongestCharacter = 4;

  Time time_{};
  bool is_full_ = false;
};

}  // namespace castdedup::dedup
