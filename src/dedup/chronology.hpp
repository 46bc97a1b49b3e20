#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "dedup/shown_lines.hpp"

namespace castdedup::dedup {

/// Says where in a text a moment falls. Lines are nearly in the order in which they were first shown, but not quite:
/// a footer is older than the lines above it, and a redraw can put a new line among old ones. So the longest run
/// that is in order decides, and each other line goes with the one before it.
class Chronology {
 public:
  /// What orders lines of the same time. Events are finer, but where they are cut is the recorder's chance.
  enum class Grain { Event, Scene };

  /// The lines must outlive it.
  explicit Chronology(const ShownLines& lines, Grain grain = Grain::Event) : lines_(lines), grain_(grain) {}

  Moment moment_of(std::size_t line) const;
  /// The first line that was shown at or after a moment, or the end.
  std::size_t first_line_from(Moment moment) const;

 private:
  Moment at_grain(Moment moment) const;
  std::vector<std::uint32_t> find_leaders() const;

  const ShownLines& lines_;
  Grain grain_;
  /// For each line, the line whose moment it takes. Empty if all are in order. A plain log never asks.
  mutable std::optional<std::vector<std::uint32_t>> leaders_;
};

}  // namespace castdedup::dedup
