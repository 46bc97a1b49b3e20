#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace castdedup::testing {

/// How a text differs from the right one, as sequences of words.
struct WordScore {
  std::size_t wanted = 0;
  std::size_t lost = 0;
  std::size_t extra = 0;
};

/// Against a true transcript. Wrapping and box drawing do not count.
WordScore score_transcript(std::string_view answer, std::string_view text);
/// Against a list of words, of which the text has many more: the program's own.
WordScore score_words(std::string_view answer, std::string_view text);
/// Against the least and the most that a text may hold. Each part under `=== needs` must be there in order; words under
/// `=== also` may be there as often as they stand.
WordScore score_bounds(std::string_view answer, std::string_view text);
/// The words that one text has more often than another, in any order.
std::size_t count_missing_words(std::string_view answer, std::string_view text);
/// How often other text stands between two lines of one `=== needs` part, if there are several parts.
std::size_t count_tears(std::string_view answer, std::string_view text);

/// Of lines `COUNT<tab>PHRASE`, the phrases that the text has less often, and more often, however it is wrapped.
struct Miscounts {
  std::vector<std::string> too_rare;
  std::vector<std::string> too_frequent;
};
Miscounts count_phrases(const std::string& answer, std::string_view text);

}  // namespace castdedup::testing
