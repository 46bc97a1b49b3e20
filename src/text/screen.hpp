#pragma once

#include <algorithm>
#include <vector>

#include "text/line.hpp"
#include "text/size.hpp"

namespace castdedup {

/// What stood on the screen: one line for each row, soft wraps not joined, coloured blanks kept.
struct Screen {
  Size size;
  std::vector<Line> lines;

  bool operator==(const Screen&) const = default;
};

/// Without the blanks at its end. Coloured ones are part of the picture, where there are colours.
inline Line trimmed_row(const Line& row, bool has_colors) {
  bool ends_in_color = false;
  for (const Span& span : row.spans())
    ends_in_color = !span.style.bg.is_default() || span.style.has(Attribute::Inverse);
  Line line = ends_in_color && has_colors ? row : row.start(trimmed(row.text()).size());
  line.shown = row.shown;
  return line;
}

/// The rows up to the last that has any text.
inline int used_rows(const Screen& screen) {
  const auto has_text = [](const Line& row) { return row.text().find_first_not_of(' ') != std::string_view::npos; };
  return static_cast<int>(screen.lines.rend() - std::find_if(screen.lines.rbegin(), screen.lines.rend(), has_text));
}

}  // namespace castdedup
