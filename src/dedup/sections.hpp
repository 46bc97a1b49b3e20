#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dedup/shown_lines.hpp"
#include "document/document.hpp"

namespace castdedup::dedup {

/// Where a section might start.
struct Boundary {
  /// From the weakest to the strongest. Of several before one line, the strongest stands.
  enum class Cause { Pause, Pane, Clear, VisitEnd, Command, VisitStart, Marker };

  Cause cause = Cause::Pause;
  std::size_t line = 0;
  Moment moment;
  /// A marker's label.
  std::string label;
  /// A visit's last screen.
  std::optional<Screen> snapshot;
  std::optional<Command> command;
  std::optional<std::size_t> visit_end_line;
};

/// Whether a long pause came before a line, and not in mid-paragraph or on a screen that was painted in place.
bool is_break(const ShownLines& lines, std::size_t number);

/// Sections that tile the lines, the events and the time up to `end`.
std::vector<Section> make_sections(std::vector<Boundary> boundaries, const ShownLines& lines, Moment end);

}  // namespace castdedup::dedup
