#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/line.hpp"

namespace castdedup {

/// How a row came to be. It never changes what the screen shows; it is the evidence that dedup works from.
struct RowHistory {
  /// Since then its text has only grown at its end.
  Moment first_written;
  Time last_changed{};
  /// Later than `last_changed` if the row was erased only to be written the same again.
  Time last_written{};
  /// A prompt mark (OSC 133) stands on the row.
  bool prompt = false;
  bool written = false;

  bool operator==(const RowHistory&) const = default;
};

/// A copy of one character of a row with its marks, or of a short run of ASCII.
struct PlacedCell {
  int col = 0;
  int width = 1;
  std::string text;
  Style style;
  std::string link;
  bool cluster = false;

  Span span() const { return {text, style, link, cluster}; }
};

/// A place on the screen whose row is not the one that stood there in the last frame, or not as it was.
struct RowChange {
  int row = 0;
  /// Nothing was written or erased in it: it scrolled here, came in blank, began or ceased to be wrapped, or the screen
  /// was resized.
  bool only_moved = false;

  bool operator==(const RowChange&) const = default;
};

struct RowContent {
  LineBuilder cells;
  /// Columns up to the last that was written and not erased since.
  int width = 0;
  /// Its text goes on in the next row.
  bool wrapped = false;
  RowHistory history;

  bool blank() const { return cells.text().find_first_not_of(' ') == std::string_view::npos; }

  void clear() {
    cells.clear();
    width = 0;
    wrapped = false;
    history = {};
  }
};

/// A row of the screen.
struct Row : RowContent {
  /// What stood here before the row was last erased.
  RowContent erased;

  /// Erasing a row to write the same text again does not make that text new.
  RowHistory full_history() const {
    RowHistory full = history;
    if (erased.history.written && erased.cells.text() == cells.text()) {
      full.first_written = erased.history.first_written;
      full.last_changed = erased.history.last_changed;
    }
    return full;
  }

  /// The row by itself, with any blanks at its end.
  Line line() const {
    Line result = cells.build();
    result.shown = full_history().first_written;
    return result;
  }
};

}  // namespace castdedup
