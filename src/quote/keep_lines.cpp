#include "quote/keep_lines.hpp"

#include <algorithm>
#include <utility>

namespace castdedup {
namespace {

template <typename Items>
void keep_items(Items& items, const std::vector<bool>& kept) {
  const Items all = std::exchange(items, {});
  for (std::size_t index = 0; index < kept.size(); ++index) {
    if (kept[index]) items.push_back(all[index]);
  }
}

}  // namespace

void renumber_lines(Document& document, const std::vector<bool>& kept) {
  std::vector<std::size_t> kept_before = {0};
  for (const bool is_kept : kept) kept_before.push_back(kept_before.back() + (is_kept ? 1 : 0));
  const auto move_along = [&](std::size_t& line) { line = kept_before[std::min(line, kept.size())]; };
  for (Section& section : document.sections) {
    move_along(section.start_line);
    move_along(section.end_line);
    if (section.visit_end_line) move_along(*section.visit_end_line);
  }
  for (Superseded& entry : document.superseded) move_along(entry.before_line);

  std::vector<Width> widths;
  for (Width width : document.widths) {
    move_along(width.line);
    if (!widths.empty() && widths.back().line == width.line) widths.pop_back();
    if (width.line < kept_before.back()) widths.push_back(width);
  }
  document.widths = std::move(widths);
  if (document.excerpt) keep_items(document.excerpt->line_numbers, kept);
}

void keep_lines(Document& document, const std::vector<bool>& kept) {
  renumber_lines(document, kept);
  keep_items(document.lines, kept);
}

}  // namespace castdedup
