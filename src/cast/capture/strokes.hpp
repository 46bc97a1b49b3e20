// Just enough of a terminal's parser to tell where output goes, before any terminal sees it.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "text/size.hpp"

namespace castdedup {

struct Stroke {
  enum class Kind { Text, Control, Escape, OpenString, Csi, PrivateCsi };

  Kind kind = Kind::Text;
  std::string_view bytes;
  /// The first two of a CSI; 0 if left out.
  std::array<int, 2> numbers{};

  char code() const { return bytes.back(); }
};

/// Removes the first stroke from non-empty output.
Stroke take_stroke(std::string_view& output);

/// The first row and column that the output addresses outside a screen.
std::optional<Size> address_outside(Size screen, std::string_view output);

}  // namespace castdedup
