#include "support/answers.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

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

/// The longest common subsequence is the longest rising run of the places at which each word is wanted.
WordScore compare(const Words& wanted, const Words& got) {
  std::map<std::string_view, std::vector<std::size_t>> places;
  for (std::size_t i = wanted.size(); i-- > 0;) places[wanted[i]].push_back(i);
  std::vector<std::size_t> ends;
  for (const std::string_view word : got) {
    for (const std::size_t place : places[word]) {
      const auto end = std::lower_bound(ends.begin(), ends.end(), place);
      (end == ends.end() ? ends.emplace_back() : *end) = place;
    }
  }
  return {wanted.size(), wanted.size() - ends.size(), got.size() - ends.size()};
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

}  // namespace castdedup::testing
