#pragma once

#include <string>

#include "dedup/primary/comparison.hpp"
#include "dedup/superseded_log.hpp"

namespace castdedup {

/// What merging a redraw did.
struct Redraw {
  /// The line of the transcript at which it now begins.
  std::size_t start = 0;
  std::size_t copied = 0;
  std::size_t edited = 0;
  std::size_t dismissed = 0;
  std::size_t omitted = 0;
};

/// Puts a stretch in the place of the lines that its burst repeats. A line takes its latest text and keeps its first
/// time; settled lines that the burst leaves out stay where they were.
Redraw apply_redraw(ShownLines& transcript, Stretch& stretch, const Comparison& comparison, SupersededLog& superseded);

std::string describe(const Redraw& redraw, const ShownLines& transcript);

}  // namespace castdedup
