#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "dedup/ledger/joined_lines.hpp"
#include "dedup/shown_lines.hpp"

namespace castdedup::dedup {

struct Wanted {
  /// A text, and another that would do as well. If the first is empty, neither is looked for.
  std::array<std::string, 2> texts;
  Cuts cuts;
};

/// Says which of many texts the lines hold once `reduce` has been applied to them, however they are wrapped. A short
/// text must start or end a line, since elsewhere it may be chance. The cost is linear.
std::vector<bool> find_in(const ShownLines& lines, const std::vector<Wanted>& wanted, Reduce reduce);

}  // namespace castdedup::dedup
