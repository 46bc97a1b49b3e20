// An editor rests its cursor in the text. What it shows around that is no live area, though it may never scroll.
#pragma once

#include <vector>

#include "dedup/pages/change.hpp"

namespace castdedup::dedup {

/// Marks the rows of an editor's windows, if the view that the sheet has just taken is of one.
void note_editor(Sheet& sheet, const View& view, const Votes& votes);

/// Rows of an editor's windows that are gone, though they were not deleted at the cursor.
std::vector<int> find_out_of_sight(const Change& change);

}  // namespace castdedup::dedup
