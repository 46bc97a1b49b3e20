#pragma once

#include "dedup/shown_lines.hpp"

namespace castdedup::dedup {

/// A shell's text stays together while pages are merged, so what a pager or an editor showed inside a multiplexer comes
/// after all of it. This moves such text up beneath its command.
void move_beneath_commands(ShownLines& lines);

}  // namespace castdedup::dedup
