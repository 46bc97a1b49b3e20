// A script or a watcher only prints, and then waits with the cursor at the end of its text. It keeps no rows of its
// own, so all that it leaves standing is text. A program that does keep some hides the cursor, or asks for pastes.
#pragma once

#include "dedup/pages/change.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup::dedup {

Page::Ending ending_of(const Sheet& sheet, const Page& page);

/// Whether plain output that had come to rest is painted over from its top, and loses a row. That is a clear.
bool is_printed_anew(const Change& change, const Page& page);

/// Of a page that is cleared: plain output that had come to rest is finished. If it was broken off, what stood before
/// its last lines is firm.
void settle_rested(Page& page);

}  // namespace castdedup::dedup
