#include <algorithm>

#include "terminal/terminal.hpp"
#include "text/unicode.hpp"

namespace castdedup {

void Terminal::print_ascii(std::string_view text) {
  registers_.last_character = static_cast<unsigned char>(text.back());
  const bool line_drawing = cursor().charsets[cursor().shifted_to_g1 ? 1 : 0] == Charset::LineDrawing;
  if (line_drawing || cursor().pen.concealed) {
    for (std::size_t i = 0; i < text.size(); ++i) print_cell(line_drawing_glyph(text.substr(i, 1)), 1);
    return;
  }
  while (!text.empty()) {
    if (cursor().pending_wrap) wrap();
    const int width = static_cast<int>(std::min(text.size(), static_cast<std::size_t>(cols() - cursor().col)));
    put({text.data(), static_cast<std::size_t>(width)}, width);
    text.remove_prefix(static_cast<std::size_t>(width));
  }
}

void Terminal::print_character(std::string_view bytes) {
  std::string_view rest = bytes;
  const char32_t character = take_character(rest);
  if (is_control(character)) return;
  const int width = character_width(character);
  if (width > 0) {
    registers_.last_character = character;
    // A wide character cannot be shown in one column.
    const bool showable = character != kReplacementCharacter && width <= cols();
    print_cell(showable ? bytes : "\ufffd", showable ? width : 1);
  } else if (!cursor().pen.concealed) {
    grid().add_mark(cursor().row, cursor().pending_wrap ? cursor().col : cursor().col - 1, bytes);
    frame_open_ = true;
  }
}

void Terminal::print_cell(std::string_view text, int width) {
  if (cursor().pending_wrap || cursor().col + width > cols()) wrap();
  cursor().col = std::min(cursor().col, cols() - width);
  put(cursor().pen.concealed ? std::string_view("  ", static_cast<std::size_t>(width)) : text, width);
}

void Terminal::repeat_last_character(int count) {
  const char32_t character = registers_.last_character;
  if (character == 0) return;
  // Programs repeat within a row; more than a screenful only makes a few bytes into a huge document.
  const auto times = static_cast<std::size_t>(std::min(count, cols() * rows()));
  if (character < 0x80) return print_ascii(std::string(times, static_cast<char>(character)));
  std::string bytes;
  append_character(bytes, character);
  for (std::size_t i = 0; i < times; ++i) print_character(bytes);
}

void Terminal::put(std::string_view text, int width) {
  Cursor& at = cursor();
  if (erasure_watch_.running()) finish_erasure(at.col == 0 ? std::optional(at.row) : std::nullopt);
  frame_open_ = true;
  if (registers_.modes.insert) {
    for (int i = 0; i < width; ++i) grid().insert_cells(at.row, at.col, 1, {});
  }
  grid().write(at.row, at.col, at.pen.write(text), width);
  at.pending_wrap = at.col + width == cols();
  // A line editor rewrites parts of a wrapped line, but a fullscreen program paints other text over it.
  if (registers_.on_alternate && at.col == 0) grid().row(at.row).wrapped = false;
  at.col = std::min(at.col + width, cols() - 1);
}

void Terminal::wrap() {
  cursor().pending_wrap = false;
  if (!registers_.modes.autowrap) return;
  grid().row(cursor().row).wrapped = true;
  cursor().col = 0;
  index();
}

void Terminal::line_feed() {
  Row& row = grid().row(cursor().row);
  if (rest_ && rest_->waited_here && rest_->col > 0 && row.history.written) row.history.entered = true;
  if (registers_.modes.newline) cursor().col = 0;
  index();
}

void Terminal::index() {
  cursor().pending_wrap = false;
  if (rest_) rest_->waited_here = false;
  if (cursor().row == registers_.margins.bottom - 1) {
    scroll_up(registers_.margins, 1, true);
  } else if (cursor().row < rows() - 1) {
    ++cursor().row;
  }
}

void Terminal::reverse_index() {
  if (cursor().row == registers_.margins.top) {
    cursor().pending_wrap = false;
    scroll_down(registers_.margins, 1);
  } else {
    move_up(1);
  }
}

void Terminal::scroll_up(Region region, int count, bool into_history) {
  count = std::min(count, region.height());
  if (erasure_watch_.running()) finish_erasure();
  if (registers_.on_alternate) {
    keep_unseen_rows(region.top, region.top + count, 1);
    if (observer_) observer_->alternate_scrolled(region, count);
  } else if (into_history && region.top == 0 && observer_) {
    for (int row = 0; row < count; ++row) observer_->scrolled_off(primary_.read(row));
    erasure_watch_.row_scrolled_off();
  }
  grid().scroll(region, count, cursor().pen.eraser());
  frame_open_ = true;
  rest_.reset();
}

void Terminal::scroll_down(Region region, int count) {
  count = std::min(count, region.height());
  if (erasure_watch_.running()) finish_erasure();
  keep_unseen_rows(region.bottom - count, region.bottom, 1);
  if (observer_ && registers_.on_alternate) observer_->alternate_scrolled(region, -count);
  grid().scroll(region, -count, cursor().pen.eraser());
  if (region.top > 0) grid().row(region.top - 1).wrapped = false;
  frame_open_ = true;
  rest_.reset();
}

}  // namespace castdedup
