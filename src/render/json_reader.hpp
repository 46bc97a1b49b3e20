#pragma once

#include "document/document.hpp"
#include "io/input.hpp"

namespace castdedup {

/// Reads a stored document. Unknown fields are ignored, and control characters in text become U+FFFD.
/// Throws FileError if the input is no document, or one of a newer version.
Document read_json(Input input);

}  // namespace castdedup
