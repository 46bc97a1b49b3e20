#pragma once

#include <string>
#include <vector>

#include "dedup/notes.hpp"
#include "dedup/screen_text.hpp"
#include "document/document.hpp"

namespace castdedup::dedup {

/// What one visit to the alternate screen showed.
struct VisitText {
  Moment start;
  Moment end;
  std::size_t line_count = 0;
  Screen last_screen;
  /// It lasted only while resizes came: the program borrowed the screen until its size had settled.
  bool only_while_resizing = false;
};

/// All that a replay gathers. Nothing here holds a line number: merges move lines, but each carries its moment.
struct Parts {
  ShownLines primary;
  std::vector<VisitText> visits;
  /// Of each visit in turn. A list for each would take a block for each.
  ShownLines alternate;
  std::vector<Marker> markers;
  /// The clears that were not redraws.
  std::vector<Moment> fresh_starts;
  Findings findings;
  /// At the start.
  Size size;
  std::vector<Resize> resizes;
};

ShownLines lines_in_order(Parts parts);

/// Puts the visits among the primary screen's lines, and finds the lines for commands, sections and superseded text.
Document assemble(Parts parts, Moment end);

}  // namespace castdedup::dedup
