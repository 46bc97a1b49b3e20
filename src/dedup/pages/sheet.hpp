#pragma once

#include <optional>
#include <vector>

#include "dedup/pages/census.hpp"
#include "dedup/pages/slot.hpp"

namespace castdedup::dedup {

/// The screen in which the open page ends, with the moment and the cursor of its view.
struct Sheet {
  Slots rows;
  /// The same rows without their past, to find what the next view changes.
  ViewRows screen;
  Census<&Ink::key_hash> keys;
  Census<&Ink::shape_hash> shapes;
  /// The rows that its view has stirred.
  std::vector<int> stirred;
  Moment moment;
  std::optional<Place> cursor;
  /// The rows in which a shell, and a pager, is waiting.
  std::optional<int> prompt_row;
  std::optional<int> pager_prompt;
  /// A shell has waited in some row.
  bool has_waited = false;
  bool is_in_mid_paint = false;
  /// The program hides the cursor or asks for pastes, as one does that keeps rows of its own.
  bool is_interactive = false;

  bool is_at_cursor(int place) const { return cursor && cursor->row == place; }
  void replace_rows(Slots slots, ViewRows shown) {
    if (shown.size() != screen.size()) pager_prompt.reset();
    rows = std::move(slots);
    screen = std::move(shown);
    keys.forget();
    shapes.forget();
    stirred = places_up_to(screen.size());
  }
};

}  // namespace castdedup::dedup
