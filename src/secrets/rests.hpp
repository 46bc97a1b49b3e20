#pragma once

#include <string_view>
#include <vector>

#include "secrets/glimpse.hpp"

namespace castdedup {

/// No rule matches the rest of a secret that was shown apart from its start, as in a field that scrolls sideways. This
/// finds the random text in one word with a token that is `found`, or that starts a row or a field in the line after
/// it, and marks that as found too.
std::vector<std::string_view> find_rests(const Glimpse& glimpse, std::vector<bool>& found);

}  // namespace castdedup
