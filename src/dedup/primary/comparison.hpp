#pragma once

#include <cstddef>
#include <vector>

#include "dedup/matching/alignment.hpp"
#include "dedup/primary/stretch.hpp"

namespace castdedup {

/// A burst set against the end of the transcript: what it repeats, and what that would make of each old line.
///
/// The burst's first `equal_lines` equal the transcript's from `start` on, and need no aligning. The rest of it is
/// aligned with the transcript from `window` on, and all other indexes count from those two places.
struct Comparison {
  enum class Outcome {
    /// The burst shows all of it again.
    Copied,
    /// The burst shows a later form of it.
    Edited,
    /// It was provisional, and the burst leaves it out.
    Dismissed,
    /// It had settled, and the burst leaves it out.
    Omitted,
    /// It comes before anything that the burst repeats.
    Earlier,
  };

  std::size_t start = 0;
  std::size_t equal_lines = 0;
  std::size_t window = 0;
  std::size_t burst_length = 0;
  Alignment alignment;
  std::vector<Outcome> outcomes;
};

/// `last_start` is where the last redraw began, which is tried first. The cost follows the burst, not the transcript.
Comparison compare(const ShownLines& transcript, std::size_t last_start, const Stretch& stretch);

}  // namespace castdedup
