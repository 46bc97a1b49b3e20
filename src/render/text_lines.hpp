#pragma once

#include <algorithm>

#include "base/line_range.hpp"
#include "render/text.hpp"

namespace castdedup {

/// What starts a superseded line in the formats that have only text.
constexpr std::string_view kSupersededMark = "[superseded] ";

/// Calls `visit` with each line of a range, and its entry if it is superseded. If those are asked for, they come before
/// the line that followed them, and with `is_last` also after the range.
void for_each_text_line(const Document& document, LineRange range, bool is_last, const RenderOptions& options,
                        const auto& visit) {
  const auto end = options.superseded ? document.superseded.end() : document.superseded.begin();
  auto entry = std::ranges::lower_bound(document.superseded.begin(), end, range.begin, {}, &Superseded::before_line);
  const auto visit_before = [&](std::size_t number) {
    for (; entry != end && entry->before_line <= number; ++entry) {
      for (const Line& line : entry->lines) visit(line, &*entry);
    }
  };
  for (std::size_t number = range.begin; number < range.end; ++number) {
    visit_before(number);
    document.lines.lend(number, [&](const Line& line) { visit(line, nullptr); });
  }
  if (is_last) visit_before(range.end);
}

void for_each_text_line(const Document& document, const RenderOptions& options, const auto& visit) {
  for_each_text_line(document, {0, document.lines.size()}, true, options, visit);
}

}  // namespace castdedup
