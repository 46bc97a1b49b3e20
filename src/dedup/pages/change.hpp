#pragma once

#include "dedup/pages/motion.hpp"

namespace castdedup::dedup {

/// A view, set against the screen before it.
struct Change {
  const Sheet& old;
  const View& view;
  Revision now;
  Motion motion;

  void revise(Change&& other) {
    now = std::move(other.now);
    motion = std::move(other.motion);
  }
  /// How long an old row has had its text.
  Time age(const Slot& slot) const { return view.moment.time - slot.since; }
  /// Whether an old row is gone, or is reworded once it has `stood`. It may grow, lose a hint, or change its figures.
  bool replaces(int place, Time stood) const {
    if (motion.heir(place) == Motion::kLost) return !motion.has_left(place);
    const Slot& slot = old.rows(place);
    const Ink& before = slot.own_ink();
    const Ink& after = now(motion.heir(place)).ink();
    return age(slot) >= stood && !before.grows_into(after) && !after.shape().starts_with(before.shape());
  }
};

}  // namespace castdedup::dedup
