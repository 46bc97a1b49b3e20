#pragma once

#include "document/document.hpp"
#include "io/input.hpp"

namespace castdedup {

/// Reads a stored document. Unknown fields are ignored, and control characters in text become U+FFFD.
/// Throws FileError if the input is no document, or one of a newer version.
Document read_json(Input& input);
inline Document read_json(Input&& input) {
  return read_json(input);
}

/// A stored document may have been edited. To be written again, its parts must fit together. Throws FileError.
void require_sound(const Document& document, const std::string& file);

}  // namespace castdedup
