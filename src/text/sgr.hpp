#pragma once

#include <string>
#include <string_view>

#include "castdedup/style.hpp"

namespace castdedup {

/// The sequence that sets a terminal's pen to exactly this style, whatever it was before.
std::string sgr_sequence(Style style);

/// The sequence that opens a hyperlink, or with an empty one closes it.
std::string link_sequence(std::string_view link);

}  // namespace castdedup
