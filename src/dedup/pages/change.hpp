#pragma once

#include <optional>

#include "dedup/pages/motion.hpp"

namespace castdedup::dedup {

/// The screen in which the open page ends, with the moment and the cursor of its view.
struct Sheet {
  Slots rows;
  Moment moment;
  std::optional<Place> cursor;
  std::optional<int> prompt_row;
  bool is_in_mid_paint = false;
  /// The program hides the cursor or asks for pastes, as one does that keeps rows of its own.
  bool is_interactive = false;

  bool is_at_cursor(int place) const { return cursor && cursor->row == place; }
};

/// A view, set against the screen before it.
struct Change {
  const Sheet& old;
  const View& view;
  /// With the rows that have scrolled out, where they left.
  Slots now;
  Motion motion;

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
