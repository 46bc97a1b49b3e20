#pragma once

#include <string_view>
#include <vector>

namespace castdedup {

/// No rule matches the rest of a secret that was shown apart from its start, as in a field that scrolls sideways. This
/// finds the random text that touches what is `found`, or that starts a row or a field in the line after it, and marks
/// that as found too.
std::vector<std::string_view> find_rests(std::string_view text, std::vector<bool>& found);

}  // namespace castdedup
