#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "dedup/shown_lines.hpp"

namespace castdedup::dedup {

struct Wanted {
  /// A text, and another that would do as well. If the first is empty, neither is looked for.
  std::array<std::string, 2> texts;
  /// A wrap has cut it, so it may end inside a word or a number.
  bool is_cut = false;
  /// The last row of a wrapped line can start anywhere. A mere shape ends too many lines by chance.
  bool may_end_line = true;
};
using Reduce = std::string (*)(std::string_view);

/// Says which of many texts the lines hold once `reduce` has been applied to them, however they are wrapped. A short
/// text must start or end a line, since elsewhere it may be chance. The cost is linear.
std::vector<bool> find_in(const ShownLines& lines, const std::vector<Wanted>& wanted, Reduce reduce);

}  // namespace castdedup::dedup
