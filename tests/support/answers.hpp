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
/// Of lines `COUNT<tab>PHRASE`, the phrases that the text does not have so often, however it is wrapped.
std::vector<std::string> miscounted_phrases(const std::string& answer, std::string_view text);

}  // namespace castdedup::testing
