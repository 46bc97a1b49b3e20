// A pager fills the screen with text, and waits behind a prompt in the last row. It has no menus and no live area.
#pragma once

#include "dedup/pages/sheet.hpp"

namespace castdedup::dedup {

/// The row of such a prompt. One that has just been erased still counts.
std::optional<int> find_pager_prompt(const Sheet& sheet);

/// To page on, a pager scrolls by the rows above its prompt. If it scrolls by one more, that one marks a jump.
bool has_skipped(const Sheet& old, const View& view);

/// Whether the prompt has only just changed, to show the key that brings this view.
bool echoes_key(const Sheet& old, const View& view);

/// Makes text of what stands above the prompt, as its page ends.
void settle_paged(Sheet& sheet);

}  // namespace castdedup::dedup
