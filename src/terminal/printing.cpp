#include <algorithm>

#include "base/limits.hpp"
#include "terminal/terminal.hpp"
#include "text/unicode.hpp"

namespace castdedup {

void Terminal::print_ascii(std::string_view text) {
  registers_.last_character = static_cast<unsigned char>(text.back());
  Cursor& at = cursor();
  const bool is_as_written = at.charsets[at.shifted_to_g1 ? 1 : 0] == Charset::Ascii && !at.pen.concealed;
  if (!is_as_written || at.pending_wrap || std::ssize(text) > right_edge() - at.col)
    return print_in_parts(text, is_as_written);
  put(at.pen.write(text), static_cast<int>(text.size()));
}

void Terminal::print_in_parts(std::string_view text, bool is_as_written) {
  if (!is_as_written) {
    for (std::size_t i = 0; i < text.size(); ++i)
      print_cell(cursor().pen.write(line_drawing_glyph(text.substr(i, 1))), 1);
    return;
  }
  while (!text.empty()) {
    if (cursor().pending_wrap) wrap();
    const int width = static_cast<int>(std::min(text.size(), static_cast<std::size_t>(right_edge() - cursor().col)));
    put(cursor().pen.write({text.data(), static_cast<std::size_t>(width)}), width);
    text.remove_prefix(static_cast<std::size_t>(width));
  }
}

void Terminal::print_borders(std::string_view text) {
  const Cursor& at = cursor();
  // The last goes by itself, since it may be repeated or get a mark.
  const int width = static_cast<int>(text.size() / kBorderBytes) - 1;
  if (!at.pending_wrap && !at.pen.concealed && width <= right_edge() - at.col) {
    put(at.pen.write(text.substr(0, text.size() - kBorderBytes)), width);
    text.remove_prefix(text.size() - kBorderBytes);
  }
  for (; !text.empty(); text.remove_prefix(kBorderBytes)) print_character(text.substr(0, kBorderBytes));
}

void Terminal::print_character(std::string_view bytes) {
  std::string_view rest = bytes;
  const char32_t character = take_character(rest);
  if (is_control(character)) return;
  const int width = character_width(character);
  if (width > 0) registers_.last_character = character;
  const bool may_join = width == 0 || (registers_.modes.graphemes &&
                                       may_continue_grapheme(character, grid().may_have_marks(cursor().row)));
  if ((may_join && join_last_cell(character, bytes)) || width == 0) return;
  // A wide character cannot be shown in one column.
  const bool showable = character != kReplacementCharacter && width <= cols();
  print_cell(cursor().pen.write(showable ? bytes : "\ufffd"), showable ? width : 1);
}

/// Adds a mark, or in grapheme mode any further part of a grapheme, to the character before the cursor.
bool Terminal::join_last_cell(char32_t character, std::string_view bytes) {
  const Cursor& at = cursor();
  if (at.pen.concealed) return false;
  auto cell = grid().cell_at(at.row, at.pending_wrap ? at.col : at.col - 1);
  if (!cell || cell->text.size() + bytes.size() > limits::kCharacterBytes) return false;
  const bool is_mark = character_width(character) == 0;
  const bool makes_cluster = registers_.modes.graphemes && cols() > 1 && continues_grapheme(cell->text, character) &&
                             (!is_mark || (cell->width == 1 && selects_emoji(cell->text, character)));
  if (!is_mark && !makes_cluster) return false;
  cell->text += bytes;
  cell->cluster |= makes_cluster;
  frame_open_ = true;
  makes_cluster && cell->width == 1 ? widen(*std::move(cell)) : grid().extend(at.row, *cell);
  return true;
}

/// Gives the character before the cursor a second column, in the next row if need be.
void Terminal::widen(PlacedCell cell) {
  Cursor& at = cursor();
  cell.width = 2;
  if (at.pending_wrap) {
    grid().erase_cells(at.row, at.col, at.col + 1, {});
    return print_cell(cell.span(), cell.width);
  }
  if (registers_.modes.insert) shift_cells(1, {});
  grid().extend(at.row, cell);
  step_past(at.col);
}

/// OSC 66. A cell is as large as any other here, so the text is printed as it reads, a grapheme to a cell.
void Terminal::print_sized_text(std::string_view text) {
  // Programs probe for the protocol with a blank, over whatever stands there.
  if (text.find_first_not_of(' ') == std::string_view::npos) return move_sideways(static_cast<int>(text.size()));
  const bool graphemes = std::exchange(registers_.modes.graphemes, true);
  while (!text.empty()) {
    const char* const start = text.data();
    take_character(text);
    const std::string_view bytes(start, text.data());
    is_printable_ascii(*start) ? print_ascii(bytes) : print_character(bytes);
  }
  registers_.modes.graphemes = graphemes;
}

void Terminal::print_cell(const Span& span, int width) {
  if (cursor().pending_wrap || cursor().col + width > right_edge()) wrap();
  cursor().col = std::min(cursor().col, right_edge() - width);
  if (cursor().pen.concealed) return put(cursor().pen.write({"  ", static_cast<std::size_t>(width)}), width);
  put(span, width);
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

inline void Terminal::put(const Span& span, int width) {
  const Cursor& at = cursor();
  if (erasure_watch_.running() || band_watch_.is_due() || registers_.modes.insert || prompt_due_) make_way(width);
  frame_open_ = true;
  grid().write(at.row, at.col, span, width);
  // A line editor rewrites parts of a wrapped line, but a fullscreen program paints other text over it.
  if (registers_.on_alternate && at.col == 0) grid().set_wrapped(at.row, false);
  step_past(at.col + width - 1);
}

void Terminal::make_way(int width) {
  finish_erasure(cursor().col == 0 ? std::optional(cursor().row) : std::nullopt);
  finish_band();
  // A run may start left of the side margins, where nothing shifts.
  const int start = std::exchange(cursor().col, std::max(cursor().col, margins().left));
  for (int col = cursor().col; registers_.modes.insert && col < start + width; ++col) shift_cells(1, {});
  cursor().col = start;
  grid().row(cursor().row).history.prompt |= std::exchange(prompt_due_, false);
}

void Terminal::step_past(int col) {
  Cursor& at = cursor();
  // A wide character that does not wrap may be pulled back from beyond the right margin, and so lie across it.
  at.pending_wrap = col + 1 >= right_edge();
  at.col = at.pending_wrap ? col : col + 1;
}

void Terminal::wrap() {
  cursor().pending_wrap = false;
  if (!registers_.modes.autowrap) return;
  // Between side margins the row has other text too, which does not go on in the next.
  if (margins().width() == cols()) grid().set_wrapped(cursor().row, true);
  cursor().col = margins().left;
  index();
}

}  // namespace castdedup
