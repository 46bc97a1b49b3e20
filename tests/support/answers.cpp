#include "support/answers.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <sstream>

#include "base/increasing_run.hpp"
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
  std::vector<std::size_t> candidates;
  for (const std::string_view word : got) candidates.insert(candidates.end(), places[word].begin(), places[word].end());
  // Of equal places the later counts as less, so that no wanted word is taken twice.
  const auto key_of = [&](std::size_t i) { return std::pair(candidates[i], candidates.size() - i); };
  const std::size_t common = longest_increasing_run(candidates.size(), key_of).size();
  return {wanted.size(), wanted.size() - common, got.size() - common};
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

std::vector<std::string> miscounted_phrases(const std::string& answer, std::string_view text) {
  const Words words = telling_words(text);
  std::vector<std::string> wrong;
  std::istringstream rows(answer);
  int count = 0;
  for (std::string phrase; rows >> count >> std::ws && std::getline(rows, phrase);) {
    const Words wanted = telling_words(phrase);
    for (auto at = words.begin(); (at = std::search(at, words.end(), wanted.begin(), wanted.end())) != words.end();
         ++at)
      --count;
    if (count != 0) wrong.push_back(phrase);
  }
  return wrong;
}

}  // namespace castdedup::testing
