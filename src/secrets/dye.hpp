// To mask a secret in a recording, each character on a screen must be traced to the bytes that put it there. The
// terminal keeps a character's colours wherever it moves, so each is given its own offset for colours.
#pragma once

#include <string>

#include "secrets/glimpse.hpp"
#include "terminal/parser.hpp"
#include "text/line.hpp"

namespace castdedup {

class OffsetDyer {
 public:
  /// The next output, with these colours in the place of its own.
  std::string dye(std::string_view bytes);

 private:
  Parser parser_;
  ByteOffset offset_ = 0;
};

/// Of the first character of a span.
ByteOffset dyed_offset(Style style);

}  // namespace castdedup
