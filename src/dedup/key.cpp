#include "dedup/key.hpp"

#include <xxhash.h>

#include <algorithm>
#include <charconv>
#include <cstring>

#include "dedup/thresholds.hpp"
#include "text/ascii.hpp"
#include "text/ascii_filter.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// So many bytes are compared at once.
constexpr std::size_t kWord = 8;

constexpr bool is_in_key(char32_t character) {
  return character < 0x80 ? character != ' ' && character != '|' : character != U'\u00a0' && !is_border(character);
}

constexpr bool is_braille(char32_t character) {
  return character >= U'\u2800' && character <= U'\u28ff';
}

constexpr bool is_in_word(char32_t character) {
  return character < 0x80 ? (character | 0x20U) - 'a' < 26 || character - '0' < 10
                          : !is_border(character) && !is_braille(character) && is_letter_or_digit(character);
}

/// Spinners, bars and graphs are drawn in ASCII, blocks or Braille. Other symbols say something, as a tick mark does.
constexpr bool is_word_or_mark(char32_t character) {
  return character < 0x80 ? is_in_word(character) : is_in_key(character) && !is_braille(character);
}

/// Removes the blanks that a text starts with, and returns whether there is more.
bool skip_blanks(std::string_view& text) {
  while (text.starts_with("        ")) text.remove_prefix(kWord);
  while (text.starts_with(' ')) text.remove_prefix(1);
  return !text.empty();
}

template <auto Passes>
bool any_passes(std::string_view text) {
  while (skip_blanks(text)) {
    if (Passes(take_repeated(text).character)) return true;
  }
  return false;
}

}  // namespace

void append_key(std::string& key, std::string_view text) {
  append_passing<is_in_key>(key, text);
}

std::string key_of(std::string_view text) {
  std::string key;
  append_key(key, text);
  return key;
}

std::optional<std::string_view> after_key_of(std::string_view text, std::string_view start) {
  // Most texts differ at once.
  const auto take_key = [](std::string_view& rest) {
    char32_t character = 0;
    while (skip_blanks(rest) && !is_in_key(character = take_character(rest))) character = 0;
    return character;
  };
  for (char32_t wanted = take_key(start); wanted != 0; wanted = take_key(start)) {
    if (take_key(text) != wanted) return std::nullopt;
  }
  return text;
}

bool key_starts_with(std::string_view text, std::string_view start) {
  return text.starts_with(start) || after_key_of(text, start);
}

bool have_one_key(std::string_view a, std::string_view b) {
  const auto rest = after_key_of(a, b);
  return rest && !has_key(*rest);
}

bool has_key(std::string_view text) {
  return any_passes<is_in_key>(text);
}

std::size_t text_offset(std::string_view text, std::size_t length) {
  std::string_view rest = text;
  for (std::size_t taken = 0; taken < length && !rest.empty();) {
    const std::size_t before = rest.size();
    if (is_in_key(take_character(rest))) taken += before - rest.size();
  }
  return text.size() - rest.size();
}

std::string_view number_in(std::string_view text) {
  std::string_view rest = text;
  while (skip_blanks(rest) && !is_digit(rest.front())) {
    if (is_in_word(take_repeated(rest).character)) return text.substr(0, 0);
  }
  int number = 0;
  const auto [end, error] = std::from_chars(rest.begin(), rest.end(), number);
  const std::string_view digits(rest.begin(), end);
  rest.remove_prefix(digits.size());
  return error == std::errc() && (rest.empty() || !is_in_key(take_character(rest))) ? digits : text.substr(0, 0);
}

std::string_view without_number(std::string_view text) {
  return {number_in(text).end(), text.end()};
}

bool is_undivided(std::string_view text) {
  constexpr auto kNone = std::string_view::npos;
  return text.find('\xe2') == kNone && text.find('|') == kNone && text.find("  ") == kNone;
}

std::string words_of(std::string_view text) {
  std::string words;
  append_passing<is_in_word>(words, text);
  return words;
}

bool has_words(std::string_view text) {
  return any_passes<is_in_word>(text);
}

std::vector<std::string_view> letter_runs(std::string_view text) {
  std::vector<std::string_view> runs;
  while (!text.empty()) {
    const char* const start = text.data();
    if (!is_in_word(take_character(text)) || is_digit(*start)) continue;
    if (runs.empty() || runs.back().data() + runs.back().size() != start) runs.emplace_back(start, 0);
    runs.back() = {runs.back().data(), text.data()};
  }
  return runs;
}

std::string shape_of(std::string_view text) {
  if (std::string words = words_of(text); !words.empty()) return shape_of_words(std::move(words));
  const std::string key = key_of(text);
  return key.substr(0, text_offset(key, 1));
}

bool has_only_figures(std::string_view text) {
  return shape_of(text) == "0";
}

std::string marked_shape_of(std::string_view text) {
  std::string marked;
  append_passing<is_word_or_mark>(marked, text);
  return shape_of_words(std::move(marked));
}

std::string shape_of_words(std::string words) {
  auto end = std::ranges::find_if(words, [](char byte) { return is_digit(byte); });
  for (auto number = end; number != words.end();) {
    const auto letters = std::find_if_not(number, words.end(), is_digit);
    number = std::find_if(letters, words.end(), is_digit);
    *end++ = '0';
    end = std::move(letters, number, end);
  }
  words.erase(end, words.end());
  return words;
}

std::size_t shared_start(std::string_view a, std::string_view b) {
  const std::size_t most = std::min(a.size(), b.size());
  std::size_t length = 0;
  while (length + kWord <= most && std::memcmp(&a[length], &b[length], kWord) == 0) length += kWord;
  while (length < most && a[length] == b[length]) ++length;
  return length;
}

std::size_t shared_end(std::string_view a, std::string_view b) {
  const std::size_t most = std::min(a.size(), b.size());
  std::size_t length = 0;
  while (length + kWord <= most && std::memcmp(a.end() - length - kWord, b.end() - length - kWord, kWord) == 0)
    length += kWord;
  while (length < most && a[a.size() - length - 1] == b[b.size() - length - 1]) ++length;
  return length;
}

bool keeps_its_start(std::string_view earlier, std::string_view later) {
  return key_starts_with(later, earlier) && has_words(earlier) == has_words(later);
}

std::size_t shared_ends(std::string_view a, std::string_view b) {
  const std::size_t head = shared_start(a, b);
  return head + shared_end(a.substr(head), b.substr(head));
}

bool are_alike(std::string_view a, std::string_view b) {
  return static_cast<double>(shared_ends(a, b)) >=
         thresholds::kAlike * static_cast<double>(std::max(a.size(), b.size()));
}

std::size_t hash_of(std::string_view text) {
  return XXH3_64bits(text.data(), text.size());
}

}  // namespace castdedup::dedup
