#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/line.hpp"
#include "text/text_run.hpp"

namespace castdedup {

constexpr char32_t kReplacementCharacter = 0xfffd;

/// Of a character's bytes, any but the first.
constexpr bool is_continuation(char byte) {
  return (byte & 0xc0) == 0x80;
}

constexpr std::size_t kSymbolBytes = 3;

/// Short cut: borders, spinners and most of CJK are three bytes, of a range in which none is overlong or a surrogate.
constexpr bool starts_with_symbol(std::string_view text) {
  return text.size() >= kSymbolBytes && static_cast<unsigned char>(text[0] - '\xe1') < 12 && is_continuation(text[1]) &&
         is_continuation(text[2]);
}

char32_t take_multibyte_character(std::string_view& text);

/// Removes the first character from non-empty text. A byte that is not UTF-8 gives U+FFFD.
inline char32_t take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) {
    text.remove_prefix(1);
    return first;
  }
  if (!starts_with_symbol(text)) return take_multibyte_character(text);
  const auto symbol = static_cast<char32_t>((first & 0x0f) << 12 | (text[1] & 0x3f) << 6 | (text[2] & 0x3f));
  text.remove_prefix(kSymbolBytes);
  return symbol;
}

/// The bytes of the last character of a text that is not empty.
inline std::string_view last_of(std::string_view text) {
  return {std::find_if_not(text.rbegin(), text.rend() - 1, is_continuation).base() - 1, text.end()};
}

inline char32_t last_character(std::string_view text) {
  text = last_of(text);
  return take_character(text);
}

struct Repeated {
  char32_t character = 0;
  std::size_t times = 1;
};

/// Short cut: removes the first character or, if it is a symbol, its whole run, as of a rule or a bar.
inline Repeated take_repeated(std::string_view& text) {
  const std::size_t times = starts_with_symbol(text) ? count_triplets(text) : 1;
  text.remove_prefix(kSymbolBytes * (times - 1));
  return {take_character(text), times};
}

void append_character(std::string& text, char32_t character);

/// C0, DEL and C1.
constexpr bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

/// Embeddings, overrides and isolates: they change the order of the text after them.
constexpr bool is_direction_control(char32_t character) {
  return (character >= 0x202a && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
}

/// Box drawing and block elements: most of what programs print beyond ASCII.
constexpr bool is_border(char32_t character) {
  return character >= U'─' && character <= U'▟';
}

constexpr std::size_t kBorderBytes = kSymbolBytes;

/// How many borders a text starts with.
inline std::size_t border_run_length(std::string_view text) {
  std::size_t length = 0;
  const auto starts_with_border = [](std::string_view rest) {
    return starts_with_symbol(rest) && is_border(take_character(rest));
  };
  // A run of another symbol must not be read, since the parser asks again at each of its characters.
  while (starts_with_border(text)) length += take_repeated(text).times;
  return length;
}

bool is_letter_or_digit(char32_t character);

int look_up_width(char32_t character);

/// Columns that a character takes: 0 for a mark that joins the one before it, else 1 or 2.
inline int character_width(char32_t character) {
  return character < 0x7f || is_border(character) ? 1 : look_up_width(character);
}

/// By code point. `line_width` also knows a line's clusters.
int text_width(std::string_view text);

/// The columns of a line, or of the cells that start in its first `bytes`.
int line_width(const Line& line, std::size_t bytes = std::string_view::npos);

/// False for the many characters that start a grapheme wherever they stand. A pictograph needs a joiner before it.
bool may_continue_grapheme(char32_t character, bool may_follow_mark = true);

/// Whether a character belongs to the grapheme that non-empty text ends with.
bool continues_grapheme(std::string_view text, char32_t character);

/// Whether a mark asks for the emoji form of a grapheme that has one.
bool selects_emoji(std::string_view grapheme, char32_t mark);

/// Of ASCII.
std::string in_small_letters(std::string_view text);

/// Valid UTF-8 with each control character replaced by U+FFFD: what a line may hold.
std::string without_controls(std::string_view text);

/// Direction controls are replaced too: safe to show amid other text.
std::string printable(std::string_view text);

/// As `without_controls`, but newlines stay.
std::string printable_lines(std::string_view text);

/// One character with its marks. It points into the line that it came from.
struct Cell {
  Span span;
  int width = 1;
};

std::vector<Cell> cells_of(const Line& line);

/// Nothing if the span has only marks.
std::optional<Cell> last_cell_of(Span span);

/// The part of a line in columns [from, to). Half of a wide character becomes a blank.
Line slice_columns(const Line& line, int from, int to);

}  // namespace castdedup
