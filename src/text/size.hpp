#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace castdedup {

/// A terminal's size in cells.
struct Size {
  int cols = 80;
  int rows = 24;

  bool operator==(const Size&) const = default;
};

/// Reads `COLSxROWS`. Zero stands for the default, as it does in a header.
std::optional<Size> parse_size(std::string_view text);

/// Writes `COLSxROWS`.
std::string to_string(Size size);

/// Why a screen of this size is refused, if it is.
std::optional<std::string> size_refusal(Size size);

}  // namespace castdedup
