// Whether a view belongs to the open page. In doubt it does not: a new page can only repeat text.
#pragma once

#include "dedup/pages/change.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup::dedup {

/// The length of the text that neither went with the rest nor stayed in its place on the screen.
int unexplained(const Change& change);

/// Text that sinks has been scrolled back, or printed again from further up.
bool has_sunk(const Change& change, const Page& page);

/// Whether each row with a key is still there, perhaps grown.
bool only_grows(const Change& change);

/// Whether it is a scroll, or an edit that writes over loose rows only, and over few.
bool is_edit(const Change& change);

/// Some rows have gone and nothing has come, so what is left is no page of its own.
bool is_being_erased(const Change& change);

}  // namespace castdedup::dedup
