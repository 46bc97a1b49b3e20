#include "verify/spelling.hpp"

#include <utility>

#include "text/ascii.hpp"
#include "text/ascii_filter.hpp"
#include "text/line.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr bool divides(char32_t character) {
  return character == '|' || is_border(character);
}

constexpr bool is_symbol(char32_t character) {
  return character != ' ' && character != U'\u00a0' && !divides(character);
}

constexpr bool is_point(char32_t character) {
  return character == '.' || character == ',' || character == ':';
}

bool is_wordlike(char32_t character) {
  if (character >= 0x80) return is_letter_or_digit(character);
  return (character >= '0' && character <= '9') || ((character | 0x20U) >= 'a' && (character | 0x20U) <= 'z');
}

/// Calls `visit` with each character and its bytes.
template <typename Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const char* const start = text.data();
    const char32_t character = take_character(text);
    visit(character, std::string_view(start, text.data()));
  }
}

}  // namespace

std::string symbols_in(std::string_view text) {
  std::string symbols;
  append_passing<is_symbol>(symbols, text);
  return symbols;
}

std::vector<bool> joins_in(std::string_view text) {
  // Scripts of wide letters are wrapped between any two.
  const auto is_of_word = [](char32_t character) {
    return character == '_' || (is_wordlike(character) && character_width(character) == 1);
  };
  std::vector<bool> joins;
  char32_t last = 0;
  for_each_character(text, [&](char32_t character, std::string_view bytes) {
    const char32_t before = std::exchange(last, character);
    if (!is_symbol(character)) return;
    const bool is_point_after_digit = is_point(character) && before < 0x80 && is_digit(static_cast<char>(before));
    const bool is_in_number = is_digit(bytes.front())
                                  ? is_point(before) || before == '-' || before == U'−'
                                  : is_point_after_digit && bytes.end() != text.end() && is_digit(*bytes.end());
    joins.push_back(is_in_number || (is_of_word(before) && is_of_word(character)));
    joins.resize(joins.size() + bytes.size() - 1);
  });
  return joins;
}

std::string letters_in(std::string_view text) {
  std::string letters;
  for_each_character(text, [&](char32_t character, std::string_view bytes) {
    if (character >= '0' && character <= '9') {
      if (!letters.ends_with('0')) letters += '0';
    } else if (is_wordlike(character)) {
      letters += bytes;
    }
  });
  return letters;
}

std::string spaced_letters_in(std::string_view text) {
  std::string letters;
  for (const std::string_view word : words_in(text)) letters += letters_in(word) + ' ';
  return letters;
}

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  bool in_word = false;
  for_each_character(text, [&](char32_t character, std::string_view bytes) {
    const bool goes_on = std::exchange(in_word, is_wordlike(character));
    if (in_word && goes_on) words.back() = {words.back().data(), bytes.data() + bytes.size()};
    if (in_word && !goes_on) words.push_back(bytes);
  });
  return words;
}

std::vector<std::string_view> pieces_in(std::string_view row) {
  std::vector<std::string_view> pieces;
  const char* start = row.data();
  bool has_words = false;
  char32_t last = 0;
  for_each_character(row, [&](char32_t character, std::string_view bytes) {
    if (divides(character) || (character == ' ' && last == ' ')) {
      if (std::exchange(has_words, false)) pieces.emplace_back(start, bytes.data());
      start = bytes.data() + bytes.size();
    }
    has_words |= is_wordlike(last = character);
  });
  if (has_words) pieces.emplace_back(start, row.data() + row.size());
  return pieces;
}

CutEnds cuts_of(std::string_view piece, std::string_view row, CutEnds row_cuts) {
  const std::string_view before(row.begin(), piece.begin());
  std::string_view after(piece.end(), row.end());
  // An editor indents the rows of a wrapped line.
  return {trimmed(before).empty() ? row_cuts.start : !piece.starts_with(' ') && divides(last_character(before)),
          trimmed(after).empty() ? row_cuts.end : !piece.ends_with(' ') && divides(take_character(after))};
}

std::size_t symbols_hash(std::string_view text) {
  const std::string symbols = symbols_in(text);
  return symbols.empty() ? 0 : std::hash<std::string>()(symbols);
}

}  // namespace castdedup
