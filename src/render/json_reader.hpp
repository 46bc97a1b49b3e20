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

/// For a document that is to be written again, whose parts must also fit together.
Document read_sound_json(Input& input);

}  // namespace castdedup
