#pragma once

#include <ostream>

#include "document/document.hpp"
#include "render/text.hpp"

namespace castdedup {

/// The text with its styles and links, for a terminal or `less -R`. Each line stands alone, so it survives grep.
void write_ansi(std::ostream& out, const Document& document, const RenderOptions& options = {});

}  // namespace castdedup
