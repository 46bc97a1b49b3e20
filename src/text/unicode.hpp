#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/line.hpp"

namespace castdedup {

constexpr char32_t kReplacementCharacter = 0xfffd;

/// Removes the first character from non-empty text. A byte that is not UTF-8 gives U+FFFD.
char32_t take_character(std::string_view& text);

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

int text_width(std::string_view text);

/// Valid UTF-8 with each control character replaced by U+FFFD: safe to show on a terminal.
std::string printable(std::string_view text);

/// One character with its marks. It points into the line that it came from.
struct Cell {
  Span span;
  int width = 1;
};

std::vector<Cell> cells_of(const Line& line);

/// The part of a line in columns [from, to). Half of a wide character becomes a blank.
Line slice_columns(const Line& line, int from, int to);

}  // namespace castdedup
