#include "dedup/key.hpp"

#include <algorithm>

#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr auto is_in_key = [](char32_t character) {
  return character != ' ' && character != '|' && character != U'\u00a0' && !is_border(character);
};

constexpr auto is_in_word = [](char32_t character) {
  return character < 0x80 ? (character | 0x20U) - 'a' < 26 || character - '0' < 10 : is_letter_or_digit(character);
};

template <typename Test>
void append_passing(std::string& result, std::string_view text, Test passes) {
  const std::size_t size = result.size();
  result.resize(size + text.size());
  char* end = result.data() + size;
  while (!text.empty()) {
    const char* const start = text.data();
    if (const auto byte = static_cast<unsigned char>(*start); byte < 0x80) {
      // Writing every byte and keeping some spares a branch that cannot be predicted.
      *end = *start;
      end += passes(byte) ? 1 : 0;
      text.remove_prefix(1);
    } else if (passes(take_character(text))) {
      end = std::copy(start, text.data(), end);
    }
  }
  result.resize(static_cast<std::size_t>(end - result.data()));
}

template <typename Test>
bool any_passes(std::string_view text, Test passes) {
  while (!text.empty()) {
    if (passes(take_character(text))) return true;
  }
  return false;
}

}  // namespace

void append_key(std::string& key, std::string_view text) {
  append_passing(key, text, is_in_key);
}

std::string key_of(std::string_view text) {
  std::string key;
  append_key(key, text);
  return key;
}

bool has_key(std::string_view text) {
  return any_passes(text, is_in_key);
}

std::size_t text_offset(std::string_view text, std::size_t length) {
  std::string_view rest = text;
  for (std::size_t taken = 0; taken < length && !rest.empty();) {
    const std::size_t before = rest.size();
    if (is_in_key(take_character(rest))) taken += before - rest.size();
  }
  return text.size() - rest.size();
}

std::string words_of(std::string_view text) {
  std::string words;
  append_passing(words, text, is_in_word);
  return words;
}

bool has_words(std::string_view text) {
  return any_passes(text, is_in_word);
}

std::string shape_of(std::string_view text) {
  std::string shape = words_of(text);
  if (shape.empty()) {
    shape = key_of(text);
    return shape.substr(0, text_offset(shape, 1));
  }
  std::replace_if(
      shape.begin(), shape.end(), [](char byte) { return byte >= '1' && byte <= '9'; }, '0');
  shape.erase(std::unique(shape.begin(), shape.end(), [](char a, char b) { return a == '0' && b == '0'; }),
              shape.end());
  return shape;
}

std::size_t shared_ends(std::string_view a, std::string_view b) {
  const auto head = static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
  a.remove_prefix(head);
  b.remove_prefix(head);
  return head + static_cast<std::size_t>(std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin());
}

bool are_alike(std::string_view a, std::string_view b) {
  return static_cast<double>(shared_ends(a, b)) >=
         thresholds::kAlike * static_cast<double>(std::max(a.size(), b.size()));
}

}  // namespace castdedup
