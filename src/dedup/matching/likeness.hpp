// Whether text that is not equal is still the same thing, a moment later.
#pragma once

#include <optional>
#include <vector>

#include "dedup/matching/key.hpp"

namespace castdedup {

/// For each old line, the new line that is a later form of it. A line that is just as like two of them, as
/// numbered lines are, has none.
std::vector<std::optional<std::size_t>> later_forms(const Texts& old_lines, const Texts& new_lines);

/// How many rows show the same words with other numbers. Rows that are alike anyway, as numbered ones are, do not
/// count.
int count_new_figures(const Texts& old_rows, const Texts& new_rows);

/// Whether a screen is the one before it with changes in a few places, as on a dashboard.
bool is_refresh(const Texts& old_rows, const Texts& new_rows);

}  // namespace castdedup
