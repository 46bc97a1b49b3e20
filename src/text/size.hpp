#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "castdedup/values.hpp"

namespace castdedup {

/// Reads `COLSxROWS`. Zero stands for the default, as it does in a header.
std::optional<Size> parse_size(std::string_view text);

/// Writes `COLSxROWS`.
std::string to_string(Size size);

/// Why a screen of this size is refused, if it is.
std::optional<std::string> size_refusal(Size size);

}  // namespace castdedup
