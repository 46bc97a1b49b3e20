#include "interactive/viewport.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Moves a window along one axis as little as it takes to hold `wanted`, and keeps it on the screen.
int scrolled(int start, std::optional<int> wanted, int window, int screen) {
  if (wanted) start = std::min(std::max(start, *wanted + 1 - window), *wanted);
  return std::clamp(start, 0, std::max(screen - window, 0));
}

}  // namespace

View Viewport::view(Terminal& terminal, Size window) {
  const Screen screen = terminal.screen();
  const Cursor& cursor = terminal.registers().cursor;
  const bool cursor_visible = terminal.registers().modes.cursor_visible;
  std::optional<int> row;
  std::optional<int> col;
  if (const auto cell = std::exchange(to_reveal_, {})) {
    row = cell->row;
    col = cell->col;
  } else if (following_) {
    // As much of the last text as leaves the cursor in view.
    corner_ = {used_rows(screen) - window.rows, 0};
    row = cursor.row;
    // A hidden cursor rests wherever drawing stopped, and following that sideways would only shake the picture.
    col = cursor_visible ? cursor.col : 0;
  }
  corner_ = {scrolled(corner_.row, row, window.rows, screen.size.rows),
             scrolled(corner_.col, col, window.cols, screen.size.cols)};

  View view{std::vector<Line>(static_cast<std::size_t>(window.rows))};
  for (int each = 0; each < std::min(window.rows, screen.size.rows); ++each) {
    view.rows[each] = slice_columns(screen.lines[corner_.row + each], corner_.col, corner_.col + window.cols);
  }
  const Point at{cursor.row - corner_.row, cursor.col - corner_.col};
  if (cursor_visible && at.row >= 0 && at.row < window.rows && at.col >= 0 && at.col < window.cols) view.cursor = at;
  return view;
}

void Viewport::pan(int rows, int cols) {
  following_ = false;
  corner_ = {corner_.row + rows, corner_.col + cols};
}

void Viewport::reveal(Point cell) {
  following_ = false;
  to_reveal_ = cell;
}

}  // namespace castdedup
