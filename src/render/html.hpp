#pragma once

#include <ostream>

#include "document/document.hpp"
#include "render/text.hpp"

namespace castdedup {

/// One self-contained page. Every line with text has its time; `timestamps` gives it to the millisecond.
void write_html(std::ostream& out, const Document& document, const RenderOptions& options = {});

}  // namespace castdedup
