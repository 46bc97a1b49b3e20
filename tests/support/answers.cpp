#include "support/answers.hpp"

#include <algorithm>
#include <functional>

#include <set>
#include <sstream>

#include "text/unicode.hpp"

namespace castdedup::testing {
namespace {

using Words = std::vector<std::string_view>;

Words split(std::string_view text, const std::function<bool(char32_t)>& in_word) {
  Words words;
  const char* start = text.data();
  while (!text.empty()) {
    const char* const here = text.data();
    if (in_word(take_character(text))) continue;
    if (here > start) words.emplace_back(start, here);
    start = text.data();
  }
  if (text.data() > start) words.emplace_back(start, text.data());
  return words;
}

/// The length of the longest common subsequence, by Myers' algorithm: quick if few words differ.
std::size_t common_length(const Words& a, const Words& b) {
  const std::ptrdiff_t total = std::ssize(a) + std::ssize(b);
  std::vector<std::ptrdiff_t> reaches(static_cast<std::size_t>(2 * total + 3));
  const auto reach = reaches.begin() + total + 1;
  for (std::ptrdiff_t edits = 0;; ++edits) {
    for (std::ptrdiff_t lead = -edits; lead <= edits; lead += 2) {
      const bool skips_b = lead == -edits || (lead != edits && reach[lead - 1] < reach[lead + 1]);
      std::ptrdiff_t at = skips_b ? reach[lead + 1] : reach[lead - 1] + 1;
      while (at < std::ssize(a) && at - lead < std::ssize(b) && a.begin()[at] == b.begin()[at - lead]) ++at;
      if (at >= std::ssize(a) && at - lead >= std::ssize(b)) return static_cast<std::size_t>(total - edits) / 2;
      reach[lead] = at;
    }
  }
}

WordScore compare(const Words& wanted, const Words& got) {
  const std::size_t common = common_length(wanted, got);
  return {wanted.size(), wanted.size() - common, got.size() - common};
}

/// Chinese and Japanese may wrap anywhere, so each of their characters is a word.
Words plain_words(std::string_view text) {
  Words words;
  for (std::string_view rest : split(text, is_letter_or_digit)) {
    for (bool goes_on = false; !rest.empty();) {
      const char* const start = rest.data();
      const char32_t character = take_character(rest);
      const bool stands_alone = character >= U'\u3040' && character <= U'\u9fff';
      if (!goes_on || stands_alone) words.emplace_back(start, start);
      words.back() = {words.back().data(), rest.data()};
      goes_on = !stands_alone;
    }
  }
  return words;
}

Words parts_under(std::string_view heading, std::string_view answer) {
  Words parts;
  for (std::size_t at = 0; (at = answer.find(heading, at)) != std::string_view::npos;) {
    at += heading.size();
    parts.push_back(answer.substr(at, answer.find("\n=== ", at - 1) - (at - 1)));
  }
  return parts;
}

bool holds(const Words& text, const Words& phrase) {
  return std::search(text.begin(), text.end(), phrase.begin(), phrase.end()) != text.end();
}

Words telling_words(std::string_view text) {
  Words words = split(text, [](char32_t character) { return character > ' '; });
  std::erase_if(words, [](std::string_view word) {
    return split(word, is_letter_or_digit).empty() && word.find_first_of("{}") == std::string_view::npos;
  });
  return words;
}

}  // namespace

WordScore score_transcript(std::string_view answer, std::string_view text) {
  return compare(telling_words(answer), telling_words(text));
}

WordScore score_words(std::string_view answer, std::string_view text) {
  const Words wanted = split(answer, is_letter_or_digit);
  const std::set<std::string_view> known(wanted.begin(), wanted.end());
  Words got = split(text, is_letter_or_digit);
  std::erase_if(got, [&](std::string_view word) { return !known.contains(word); });
  return compare(wanted, got);
}

WordScore score_bounds(std::string_view answer, std::string_view text) {
  const Words got = plain_words(text);
  WordScore score;
  std::multiset<std::string_view> allowed;
  for (const std::string_view part : parts_under("=== needs\n", answer)) {
    const Words needed = plain_words(part);
    score.wanted += needed.size();
    score.lost += compare(needed, got).lost;
    allowed.insert(needed.begin(), needed.end());
  }
  for (const std::string_view part : parts_under("=== also\n", answer)) {
    for (const std::string_view word : plain_words(part)) allowed.insert(word);
  }
  for (const std::string_view word : got) score.extra += allowed.extract(word).empty() ? 1 : 0;
  return score;
}

std::size_t count_missing_words(std::string_view answer, std::string_view text) {
  Words wanted = plain_words(answer);
  Words got = plain_words(text);
  std::ranges::sort(wanted);
  std::ranges::sort(got);
  Words missing;
  std::ranges::set_difference(wanted, got, std::back_inserter(missing));
  return missing.size();
}

std::size_t count_tears(std::string_view answer, std::string_view text) {
  const Words got = plain_words(text);
  const Words parts = parts_under("=== needs\n", answer);
  if (parts.size() < 2) return 0;
  std::size_t tears = 0;
  for (const std::string_view part : parts) {
    Words above;
    for (const std::string_view line : split(part, [](char32_t character) { return character != '\n'; })) {
      const Words words = plain_words(line);
      if (words.empty()) continue;
      Words both = above;
      both.insert(both.end(), words.begin(), words.end());
      tears += !holds(got, both) && holds(got, above) && holds(got, words) ? 1 : 0;
      above = words;
    }
  }
  return tears;
}

Miscounts count_phrases(const std::string& answer, std::string_view text) {
  const Words words = telling_words(text);
  Miscounts wrong;
  std::istringstream rows(answer);
  int count = 0;
  for (std::string phrase; rows >> count >> std::ws && std::getline(rows, phrase);) {
    const Words wanted = telling_words(phrase);
    for (auto at = words.begin(); (at = std::search(at, words.end(), wanted.begin(), wanted.end())) != words.end();
         ++at)
      --count;
    if (count != 0) (count > 0 ? wrong.too_rare : wrong.too_frequent).push_back(phrase);
  }
  return wrong;
}

}  // namespace castdedup::testing
