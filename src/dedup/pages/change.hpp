#pragma once

#include "dedup/pages/motion.hpp"

namespace castdedup::dedup {

/// A view, set against the screen before it. Each `place` is that of an old row.
struct Change {
  const Sheet& old;
  const View& view;
  const Votes& votes;
  Revision now;
  Motion motion;

  void revise(Change&& other) {
    now = std::move(other.now);
    motion = std::move(other.motion);
  }
  /// How long a row has had its text.
  Time age(int place) const { return view.moment.time - old.rows(place).since; }
  bool is_text(int place) const { return votes.is_text(old.rows(place).ink()); }
  /// What a row has become. It must not be lost.
  const Ink& heir_ink(int place) const { return now(motion.heir(place)).ink(); }
  bool has_scrolled() const { return motion.by > 0 || !view.gone.empty(); }
  /// Whether a row is still in its place among the text, perhaps grown.
  bool stands(int place) const;
  /// Whether a row is gone, or is reworded once it has `stood`. It may grow, lose a hint, or change its figures.
  bool replaces(int place, Time stood) const;
  /// Whether the program, or the user, was still working on a row.
  bool is_live(int place) const;
  /// Whether a row has stood, and is neither live nor a status line.
  bool is_at_rest(int place) const;
  /// The nearest row of text above one, or -1.
  int text_above(int place) const;
};

}  // namespace castdedup::dedup
