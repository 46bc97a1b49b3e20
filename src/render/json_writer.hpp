#pragma once

#include <ostream>

#include "document/document.hpp"

namespace castdedup {

/// Writes the document as docs/format.md describes, one array element to a line. It is streamed: a tree of the
/// whole would take thirty times the memory of the text.
void write_json(std::ostream& out, const Document& document);

}  // namespace castdedup
