#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dedup/chronology.hpp"
#include "document/document.hpp"

namespace castdedup::dedup {

/// Where a section might start.
struct Boundary {
  /// From the weakest to the strongest. Of several before one line, the strongest stands.
  enum class Cause { Pause, Clear, Command, VisitEnd, VisitStart, Marker };

  Cause cause = Cause::Pause;
  std::size_t line = 0;
  Moment moment;
  /// A marker's label.
  std::string label;
  /// A visit's last screen.
  std::optional<Screen> snapshot;
};

/// The commands and long pauses in some lines.
std::vector<Boundary> detect_boundaries(const ShownLines& lines, const Chronology& chronology);

/// Sections that tile the lines, the events and the time up to `end`.
std::vector<Section> make_sections(std::vector<Boundary> boundaries, const ShownLines& lines, Moment end);

}  // namespace castdedup::dedup
