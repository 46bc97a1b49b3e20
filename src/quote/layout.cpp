#include "quote/layout.hpp"

#include <algorithm>
#include <string>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr std::u32string_view kMarginCharacters = U" │┃║▌▎▏";
constexpr std::string_view kDigits = "0123456789";
/// Prose has two blanks around a piece of code, or after a sentence. Justified, it has more, but then in most gaps.
constexpr std::string_view kColumnGap = "   ";
constexpr std::string_view kWiderThanJustified = "     ";
/// Those of about eight words.
constexpr int kJustifiedBlanks = 15;

std::size_t margin_bytes(std::string_view text) {
  std::size_t bytes = 0;
  for (std::string_view rest = text;
       !rest.empty() && kMarginCharacters.find(take_character(rest)) != std::u32string_view::npos;)
    bytes = text.size() - rest.size();
  return bytes;
}

Layout::Lead lead_of(std::string_view word) {
  const bool is_number = word.size() > 1 && word.find_first_not_of(kDigits) == word.size() - 1 &&
                         (word.back() == '.' || word.back() == ')');
  if (is_number || word == "-" || word == "*" || word == "+") return Layout::Lead::ListItem;
  if (word == ">") return Layout::Lead::Symbol;
  const char32_t first = take_character(word);
  const bool is_symbol = first >= U'•' && !is_letter_or_digit(first) && text_width(word) == 0;
  return is_symbol ? Layout::Lead::Symbol : Layout::Lead::None;
}

/// Letters, with any punctuation of a sentence.
bool is_plain_word(std::string_view word) {
  constexpr std::u32string_view kPunctuation = U",.:;!?'\"-()`*’“”‐–—、。，";
  bool has_letter = false;
  for (std::string_view rest = word; !rest.empty();) {
    const char32_t character = take_character(rest);
    const bool is_letter = is_letter_or_digit(character) && (character < '0' || character > '9');
    if (!is_letter && kPunctuation.find(character) == std::u32string_view::npos) return false;
    has_letter = has_letter || is_letter;
  }
  return has_letter && word.find('(', 1) == std::string_view::npos;
}

/// `12:04:59` and `9:10:11` are both `0:0:0`.
std::string shape_of(std::string_view word) {
  std::string shape;
  for (const char byte : word) {
    const char kind = kDigits.find(byte) != std::string_view::npos           ? '0'
                      : is_letter_or_digit(static_cast<unsigned char>(byte)) ? 'a'
                                                                             : byte;
    if (!shape.ends_with(kind)) shape += kind;
  }
  return shape;
}

}  // namespace

Layout::Layout(const Line& line) {
  const std::string_view text = trimmed(line.text());
  margin = text.substr(0, margin_bytes(text));
  words = text.substr(margin.size());
  if (!words.empty()) lead = lead_of(first_word());
  if (lead != Lead::None)
    words.remove_prefix(std::min(words.find_first_not_of(' ', first_word().size()), words.size()));
  start = line_width(line, text.size() - words.size());
  end = line_width(line, text.size());
}

bool Layout::is_tabular() const {
  if (words.starts_with('|') && words.ends_with('|')) return true;
  // Justifying widens all gaps evenly, so none is left at one blank when another has three.
  bool has_single_blank = false;
  char32_t previous = 0;
  for (std::string_view rest = words; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (is_border(character)) return true;
    has_single_blank = has_single_blank || (character == ' ' && previous != ' ' && !rest.starts_with(' '));
    previous = character;
  }
  const bool may_be_justified = !has_single_blank && words.find(kWiderThanJustified) == std::string_view::npos &&
                                std::ranges::count(words, ' ') >= kJustifiedBlanks;
  return words.find(kColumnGap) != std::string_view::npos && !may_be_justified;
}

bool Layout::is_prose() const {
  constexpr double kPlainShare = 0.7;
  if (words.empty() || std::string_view("{}\\;\"").find(words.back()) != std::string_view::npos) return false;
  if (words.find_first_of("=$&") != std::string_view::npos) return false;
  for (const std::string_view comment_or_prompt : {"//", "/*", "#", "-- ", "$ ", "% "}) {
    if (words.starts_with(comment_or_prompt)) return false;
  }
  int count = 0;
  int plain = 0;
  for (std::string_view rest = words; !rest.empty(); ++count) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    plain += is_plain_word(word) ? 1 : 0;
    rest.remove_prefix(std::min(rest.find_first_not_of(' ', word.size()), rest.size()));
  }
  return plain >= kPlainShare * count;
}

bool Layout::is_entry() const {
  const std::string_view word = first_word();
  const bool is_name = word.ends_with(':') && word.front() >= 'A' && word.front() <= 'Z';
  return is_name || word.starts_with('-') || words.substr(word.size()).starts_with(" - ");
}

bool open_alike(const Layout& one, const Layout& other) {
  const std::string_view word = one.first_word();
  const auto has_digit = [](std::string_view text) { return text.find_first_of(kDigits) != std::string_view::npos; };
  if (has_digit(word) && has_digit(other.first_word())) return true;
  if (word.ends_with(':') || !is_plain_word(word)) return shape_of(word) == shape_of(other.first_word());
  return word == other.first_word();
}

}  // namespace castdedup
