#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/line.hpp"

namespace castdedup {

constexpr char32_t kReplacementCharacter = 0xfffd;

char32_t take_multibyte_character(std::string_view& text);

/// Removes the first character from non-empty text. A byte that is not UTF-8 gives U+FFFD.
inline char32_t take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first >= 0x80) return take_multibyte_character(text);
  text.remove_prefix(1);
  return first;
}

void append_character(std::string& text, char32_t character);

/// C0, DEL and C1.
constexpr bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

/// Box drawing and block elements: most of what programs print beyond ASCII.
constexpr bool is_border(char32_t character) {
  return character >= U'─' && character <= U'▟';
}

bool is_letter_or_digit(char32_t character);

/// Columns that a character takes: 0 for a mark that joins the one before it, else 1 or 2.
int character_width(char32_t character);

/// By code point. `line_width` also knows a line's clusters.
int text_width(std::string_view text);

/// The columns of a line, or of the cells that start in its first `bytes`.
int line_width(const Line& line, std::size_t bytes = std::string_view::npos);

/// False for the many characters that start a grapheme wherever they stand.
bool may_continue_grapheme(char32_t character);

/// Whether a character belongs to the grapheme that non-empty text ends with.
bool continues_grapheme(std::string_view text, char32_t character);

/// Whether a mark asks for the emoji form of a grapheme that has one.
bool selects_emoji(std::string_view grapheme, char32_t mark);

/// Valid UTF-8 with each control character replaced by U+FFFD: safe to show on a terminal.
std::string printable(std::string_view text);

/// The same, but newlines stay.
std::string printable_lines(std::string_view text);

/// One character with its marks. It points into the line that it came from.
struct Cell {
  Span span;
  int width = 1;
};

std::vector<Cell> cells_of(const Line& line);

/// The part of a line in columns [from, to). Half of a wide character becomes a blank.
Line slice_columns(const Line& line, int from, int to);

}  // namespace castdedup
