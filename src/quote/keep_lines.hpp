#pragma once

#include <vector>

#include "document/document.hpp"

namespace castdedup {

/// Drops the other lines, and moves all that points at a line along. Sections stay, though they may become empty.
void keep_lines(Document& document, const std::vector<bool>& kept);
/// All of that but to remove the lines.
void renumber_lines(Document& document, const std::vector<bool>& kept);

}  // namespace castdedup
