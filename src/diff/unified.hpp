#pragma once

#include <ostream>
#include <string>

#include "document/document.hpp"
#include "text/pattern.hpp"

namespace castdedup {

struct DiffOptions {
  /// Unchanged lines on each side of a change.
  std::size_t context = 3;
  bool color = false;
  /// Starts every line with its time.
  bool timestamps = false;
  /// What these match compares equal to any other match in its place.
  std::vector<Pattern> masks;
};

/// A document under the name that the diff gives it.
struct DiffSide {
  std::string name;
  const Document& document;
};

/// Compares the text of two documents, and their exit statuses if both have one. If they differ, it writes a unified
/// diff and returns true.
bool write_diff(std::ostream& out, const DiffSide& old_side, const DiffSide& new_side, const DiffOptions& options = {});

}  // namespace castdedup
