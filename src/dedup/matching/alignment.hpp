#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/line_range.hpp"
#include "dedup/matching/key.hpp"

namespace castdedup {

/// Which lines of a later text show which lines of an earlier one again, however they are wrapped.
struct Alignment {
  /// What became of an old line.
  struct Fate {
    /// The first new line that shows some of it.
    std::optional<std::size_t> successor;
    std::size_t key_length = 0;
    /// How much of its key is shown again.
    std::size_t shown = 0;
    /// The bytes that are shown again. They leave out a start or an end only where the new text starts or stops
    /// in the middle of this line.
    std::size_t from = 0;
    std::size_t to = 0;

    /// Something was put in or left out in its middle.
    bool broken = false;

    bool copied() const { return successor && shown == key_length && !broken; }
  };

  /// Lines on both sides that match nothing. Either side may be empty.
  struct Gap {
    LineRange old_lines;
    LineRange new_lines;
  };

  std::vector<Fate> fates;
  /// For each new line, the first old line that it shows some of.
  std::vector<std::optional<std::size_t>> origins;
  /// In order. The first comes before every match and the last after; with no match there is only one.
  std::vector<Gap> gaps;
  /// Key characters that match.
  std::size_t matched = 0;
};

Alignment align(const Texts& old_lines, const Texts& new_lines);

}  // namespace castdedup
