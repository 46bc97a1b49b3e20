#pragma once

#include <optional>
#include <string>

#include "interactive/playback.hpp"
#include "text/line.hpp"

namespace castdedup {

/// The player's last row: state, time and speed, then a track with checkpoints, annotations and the position.
class TimelineBar {
 public:
  TimelineBar(Timeline& timeline, const Playback& playback, int cols);

  Line draw() const;
  /// Where a click in a column leads, if it is on the track.
  std::optional<Spot> spot_at(int col) const;

 private:
  int cell_of(Time time) const;

  Timeline& timeline_;
  int cols_;
  std::string status_;
  int track_start_;
  int track_cells_;
};

}  // namespace castdedup
