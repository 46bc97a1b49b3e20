#include "secrets/pieces.hpp"

#include <algorithm>
#include <bit>

#include "secrets/stretches.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// A shorter secret would mask ordinary words all over. It is masked where a rule matches it.
constexpr std::size_t kShortestWord = 4;

void mark(std::vector<bool>& found, std::size_t begin, std::size_t end) {
  std::fill_n(found.begin() + static_cast<std::ptrdiff_t>(begin), end - begin, true);
}

}  // namespace

void Pieces::add(std::string_view secret) {
  bool is_long = false;
  for_each_stretch(secret, [&](std::uint64_t stretch, std::size_t begin, std::size_t /*end*/) {
    is_long = true;
    // A row of dashes or of masks tells nothing.
    if (stretch != std::rotl(stretch, 8) || is_alphanumeric(secret[begin])) pieces_.insert(stretch);
  });
  if (!is_long && secret.size() >= kShortestWord) {
    words_.emplace(secret);
    longest_word_ = std::max(longest_word_, secret.size());
  }
  for (std::size_t length = 1; is_long && length < kStretchBytes; ++length) starts_.emplace(secret.substr(0, length));
}

std::vector<bool> Pieces::find(std::string_view text, std::span<const SecretMatch> matches) const {
  std::vector<bool> found(text.size());
  for (const SecretMatch& match : matches) mark(found, match.begin, match.end);
  for_each_stretch(text, [&](std::uint64_t stretch, std::size_t begin, std::size_t end) {
    if (pieces_.contains(stretch)) mark(found, begin, end);
  });
  if (!words_.empty()) find_words(text, found);
  return found;
}

void Pieces::find_words(std::string_view text, std::vector<bool>& found) const {
  for (std::size_t begin = 0; begin < text.size(); ++begin) {
    if (begin > 0 && is_alphanumeric(text[begin - 1])) continue;
    const std::string_view rest = text.substr(begin);
    for (std::size_t length = kShortestWord; length <= std::min(longest_word_, rest.size()); ++length) {
      if ((length == rest.size() || !is_alphanumeric(rest[length])) && words_.contains(rest.substr(0, length)))
        mark(found, begin, begin + length);
    }
  }
}

std::size_t Pieces::start_at_end(std::string_view text) const {
  std::size_t length = std::min(text.size(), kStretchBytes - 1);
  for (; length > 0; --length) {
    const std::size_t begin = text.size() - length;
    if ((begin == 0 || !is_alphanumeric(text[begin - 1])) && starts_.contains(text.substr(begin))) break;
  }
  return length;
}

std::string masked(std::string_view text, const std::function<bool(std::size_t)>& is_marked) {
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t begin = text.size() - rest.size();
    const char32_t character = take_character(rest);
    const std::size_t end = text.size() - rest.size();
    bool is_secret = false;
    for (std::size_t byte = begin; byte < end; ++byte) is_secret = is_secret || is_marked(byte);
    if (is_secret && character != ' ' && !is_control(character) && !is_border(character)) {
      result.append(static_cast<std::size_t>(character_width(character)), kMask);
    } else {
      result.append(text, begin, end - begin);
    }
  }
  return result;
}

std::string masked(std::string_view text, const Rules& rules, const Pieces& pieces) {
  const std::vector<bool> found = pieces.find(text, SecretMatcher(rules).find(text));
  return masked(text, [&](std::size_t byte) { return found[byte]; });
}

}  // namespace castdedup
