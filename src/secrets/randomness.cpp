#include "secrets/randomness.hpp"

#include <algorithm>

#include "secrets/stretches.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Names have a number or two in them, or at their end.
constexpr int kMostNumberEdges = 3;
constexpr std::size_t kShortestSyllable = 3;

/// How many of its letters stand in what could be words: a vowel and other small letters, or capitals if it has none.
std::size_t spelled_letters(std::string_view run) {
  const bool has_small = std::ranges::any_of(run, is_small_letter);
  const auto is_in_syllable = [&](char byte) { return has_small ? is_small_letter(byte) : is_letter(byte); };
  std::size_t count = 0;
  while (!run.empty()) {
    const std::string_view letters(run.begin(), std::ranges::find_if_not(run, is_in_syllable));
    if (letters.size() >= kShortestSyllable && letters.find_first_of("aeiouAEIOU") != std::string_view::npos)
      count += letters.size();
    run.remove_prefix(std::max<std::size_t>(letters.size(), 1));
  }
  return count;
}

bool is_path(std::string_view run) {
  return run.find('/') != std::string_view::npos && std::ranges::none_of(run, is_capital);
}

bool is_number(std::string_view run) {
  return 3 * std::ranges::count_if(run, is_letter) < std::ssize(run);
}

/// As hashes and UUIDs are written.
bool is_small_hex(std::string_view text) {
  return text.find_first_not_of("0123456789abcdef-") == std::string_view::npos;
}

bool starts_with_date(std::string_view run) {
  constexpr std::string_view kShape = "0000-00-00";
  return std::ranges::equal(run.substr(0, kShape.size()), kShape, {},
                            [](char byte) { return is_digit(byte) ? '0' : byte; });
}

/// What starts a key and what ends it may be of any kind, so only the two sides of the break are looked at.
bool goes_on_in_hex(std::string_view head, std::string_view run) {
  if (run.size() < kStretchBytes) return false;
  return is_small_hex(in_small_letters(run.substr(0, kStretchBytes))) &&
         is_small_hex(in_small_letters(head.substr(head.size() / 2)));
}

}  // namespace

std::string_view token_run(std::string_view text, bool with_dots) {
  const auto is_in_token = [&](char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '+' || byte == '/' || byte == '_' || byte == '-' ||
           (with_dots && (byte == '.' || byte == '~'));
  };
  return {text.begin(), std::ranges::find_if_not(text, is_in_token)};
}

bool looks_random(std::string_view run) {
  if (run.size() < kStretchBytes || is_path(run)) return false;
  int edges = 0;
  for (std::size_t at = 1; at < run.size(); ++at)
    edges += (is_digit(run[at - 1]) && is_letter(run[at])) || (is_letter(run[at - 1]) && is_digit(run[at])) ? 1 : 0;
  const auto letters = static_cast<std::size_t>(std::ranges::count_if(run, is_letter));
  return edges > kMostNumberEdges || (!is_number(run) && 5 * spelled_letters(run) < 3 * letters);
}

bool may_go_on_in(std::string_view head, std::string_view run) {
  // A prefix says nothing of the letters that follow it.
  head.remove_prefix(std::min(head.size(), kStretchBytes));
  const auto keeps = [&](auto is_of_kind) {
    return std::ranges::none_of(head, is_of_kind) || std::ranges::any_of(run, is_of_kind);
  };
  return looks_random(run) && keeps(is_small_letter) && keeps(is_capital);
}

bool may_be_random(std::string_view head, std::string_view run) {
  if (starts_with_date(run)) return false;
  if (goes_on_in_hex(head, run)) return true;
  if (run.size() < kShortestLeak || is_path(run) || is_small_hex(run)) return false;
  const auto has = [&](auto is_of_kind) { return std::ranges::any_of(run.substr(1), is_of_kind); };
  if (is_number(run) && !has(is_small_letter)) return false;
  return has(is_digit) || (has(is_small_letter) && has(is_capital));
}

}  // namespace castdedup
