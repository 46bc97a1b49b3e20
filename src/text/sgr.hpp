#pragma once

#include <string>

#include "text/style.hpp"

namespace castdedup {

/// The sequence that sets a terminal's pen to exactly this style, whatever it was before.
std::string sgr_sequence(Style style);

}  // namespace castdedup
