#include "verify/vocabulary.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_set>

#include "verify/contents.hpp"
#include "verify/spelling.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kStretch = 8;
constexpr std::size_t kInBothEnds = 2;
constexpr unsigned kBits = 27;

std::size_t bit_of(std::uint64_t stretch) {
  return stretch * 0x9e3779b97f4a7c15U >> (64U - kBits);
}

std::uint64_t extend(std::uint64_t stretch, char byte) {
  return stretch << 8U | static_cast<unsigned char>(byte);
}

}  // namespace

Vocabulary::Vocabulary(const Document& document, LineIndex& index)
    : document_(document), index_(index), stretches_(std::size_t{1} << kBits) {}

void Vocabulary::shown(std::string_view row, std::string_view after) {
  longest_row_ = std::max(longest_row_, row.size());
  const auto line = index_.find(symbols_hash(row));
  if (line) index_.mark(*line);
  if (line && after.empty()) return;
  const std::string above = symbols_in(after);
  learn(above.substr(above.size() - std::min(above.size(), kStretch)) + symbols_in(row));
}

std::vector<std::string> Vocabulary::invented() && {
  std::vector<std::string> words;
  std::unordered_set<std::string_view> listed;
  const auto was_shown = [&](const Line& line) {
    const auto found = index_.find(symbols_hash(line.text()));
    return found && index_.is_marked(*found);
  };
  for_each_line(document_, [&](const Line& line) {
    if (was_shown(line)) return;
    for (const std::string_view word : words_in(line.text())) {
      if (knows(word) || (line.text().size() > longest_row_ && knows_both_ends(word))) continue;
      if (listed.insert(word).second) words.emplace_back(word);
    }
  });
  if (words.empty()) return words;
  // Only now is it worth learning the rows that were whole lines.
  for_each_line(document_, [&](const Line& line) {
    if (was_shown(line)) learn(symbols_in(line.text()));
  });
  std::erase_if(words, [&](const std::string& word) { return knows(word); });
  return words;
}

void Vocabulary::learn(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    std::uint64_t stretch = 0;
    for (const char byte : text.substr(0, kStretch)) stretches_[bit_of(stretch = extend(stretch, byte))] = true;
  }
}

bool Vocabulary::knows(std::string_view word) const {
  for (std::size_t start = 0; start == 0 || start + kStretch <= word.size(); ++start) {
    std::uint64_t stretch = 0;
    for (const char byte : word.substr(start, kStretch)) stretch = extend(stretch, byte);
    if (!stretches_[bit_of(stretch)]) return false;
  }
  return true;
}

/// A line that scrolls sideways can show a word's start, and then its end, with a little of it in both.
bool Vocabulary::knows_both_ends(std::string_view word) const {
  std::size_t known = 0;
  while (known < std::min(word.size(), kStretch) && knows(word.substr(0, known + 1))) ++known;
  while (known >= kStretch && known < word.size() && knows(word.substr(known + 1 - kStretch, kStretch))) ++known;
  return known >= kInBothEnds && knows(word.substr(known - kInBothEnds));
}

}  // namespace castdedup
