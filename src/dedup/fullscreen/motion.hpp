#pragma once

#include <optional>
#include <vector>

#include "dedup/fullscreen/fit.hpp"

namespace castdedup {

/// What a person would say happened between two frames.
struct Motion {
  /// An entry of the band that no row shows again.
  struct Vanished {
    Scroll::Position entry;
    bool stays = false;
    bool covered = false;
  };

  bool scrolled_up = false;
  /// Most of the text was replaced by other text.
  bool turned_page = false;
  /// New text was drawn over part of the old, as a dialog or a menu is.
  bool overlay = false;
  /// New rows come as output does: nothing is being typed, and they cover nothing.
  bool streaming = false;
  /// The same rows show new figures, as on a dashboard.
  bool refreshed = false;
  std::vector<Vanished> vanished;
  /// For each row of the band, the vanished entry that it is a later form of.
  std::vector<std::optional<Scroll::Position>> edited_from;
};

Motion describe_motion(const Frame& frame, const Band& band, const Fit& fit);

}  // namespace castdedup
