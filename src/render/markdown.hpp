#pragma once

#include <ostream>

#include "document/document.hpp"
#include "render/text.hpp"

namespace castdedup {

/// CommonMark: a title, then a heading and a fenced block for each section.
void write_markdown(std::ostream& out, const Document& document, const RenderOptions& options = {});

}  // namespace castdedup
