#include "dedup/matching/key.hpp"

#include <algorithm>
#include <array>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr auto kAsciiKeys = [] {
  std::array<bool, 128> keys{};
  for (const char key : std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz(){}[]")) {
    keys[static_cast<unsigned char>(key)] = true;
  }
  return keys;
}();

/// Removes the first character, and returns it if it belongs in a key.
std::string_view take_key_character(std::string_view& text) {
  const char* const start = text.data();
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < kAsciiKeys.size()) {
    text.remove_prefix(1);
    return {start, kAsciiKeys[byte] ? 1U : 0U};
  }
  return is_letter_or_digit(take_character(text)) ? std::string_view(start, text.data()) : std::string_view();
}

}  // namespace

void append_key(std::string& key, std::string_view text) {
  std::size_t size = key.size();
  key.resize(size + text.size());
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte >= kAsciiKeys.size()) {
      size += take_key_character(text).copy(&key[size], std::string_view::npos);
      continue;
    }
    // Writing every byte and keeping some spares a branch that cannot be predicted.
    key[size] = text.front();
    size += kAsciiKeys[byte] ? 1 : 0;
    text.remove_prefix(1);
  }
  key.resize(size);
}

std::string key_of(std::string_view text) {
  std::string key;
  append_key(key, text);
  return key;
}

bool has_key(std::string_view text) {
  while (!text.empty()) {
    if (!take_key_character(text).empty()) return true;
  }
  return false;
}

KeyText::KeyText(const Texts& lines) : starts_{0} {
  starts_.reserve(lines.size() + 1);
  for (const std::string_view line : lines) {
    append_key(chars_, line);
    starts_.push_back(chars_.size());
  }
}

std::size_t KeyText::line_at(std::size_t position) const {
  return static_cast<std::size_t>(std::upper_bound(starts_.begin(), starts_.end(), position) - starts_.begin()) - 1;
}

std::size_t cut_position(std::string_view text, std::size_t key_length) {
  std::string_view rest = text;
  for (std::size_t taken = 0; taken < key_length && !rest.empty();) taken += take_key_character(rest).size();
  while (!rest.empty() && rest.front() != ' ') {
    std::string_view after = rest;
    if (!take_key_character(after).empty()) break;
    rest = after;
  }
  return text.size() - rest.size();
}

Line slice_bytes(const Line& line, std::size_t from, std::size_t to) {
  LineBuilder slice;
  for (Span span : line.spans()) {
    const auto start = static_cast<std::size_t>(span.text.data() - line.text().data());
    const std::size_t begin = std::max(from, start);
    const std::size_t end = std::min(to, start + span.text.size());
    if (begin >= end) continue;
    span.text = line.text().substr(begin, end - begin);
    slice.append(span);
  }
  Line result = slice.build_trimmed();
  result.shown = line.shown;
  return result;
}

}  // namespace castdedup
