#pragma once

#include <vector>

#include "dedup/merge/strand.hpp"

namespace castdedup::dedup {

/// A stretch that the old text and the new one share. Each of its ends is the end of a line in one of them.
struct Run {
  Offset old_start = 0;
  Offset new_start = 0;
  Offset length = 0;

  Offset old_end() const { return old_start + length; }
  Offset new_end() const { return new_start + length; }
};

/// In the order of their starts in the new text. They may overlap, and cross. The cost is near linear.
std::vector<Run> find_runs(const Strand& old, const Strand& now);

/// Whether [from, to) is short, and comes more than once within a screenful, so that to match it proves nothing.
bool is_refrain(const Strand& strand, Offset from, Offset to);
/// The same of a run's first line in the old text.
bool starts_with_refrain(const Strand& old, const Run& run);

/// Shortens a run until it starts, and ends, where a run may.
Run cut_to_lines(Run run, const Strand& old, const Strand& now);

}  // namespace castdedup::dedup
