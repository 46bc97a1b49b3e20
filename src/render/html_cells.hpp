// A browser takes what a monospaced font lacks from other fonts, at their widths, and reorders right-to-left text.
// Such characters get elements that hold them to the terminal's cells. A box is exact in any font, but the browser's
// find does not match across its edge, so wide letters are spaced out in place instead.
#pragma once

#include <string>

#include "text/line.hpp"

namespace castdedup {

/// The span's text as markup, without its style.
void append_cells(std::string& html, const Span& span);

/// The outlines of the symbols that are drawn rather than taken from a font.
std::string shapes_css();

}  // namespace castdedup
