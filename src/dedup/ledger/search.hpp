#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dedup/shown_line.hpp"

namespace castdedup {

/// Says which of many texts the lines hold once `reduce` has been applied to them, however they are wrapped. A short
/// text must start or end a line, since elsewhere it may be chance. An empty one is not looked for. It takes one pass.
std::vector<bool> find_in(const ShownLines& lines, const std::vector<std::string_view>& wanted,
                          std::string (*reduce)(std::string_view));

}  // namespace castdedup
