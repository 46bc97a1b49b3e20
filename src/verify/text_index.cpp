#include "verify/text_index.hpp"

#include <algorithm>
#include <cstring>

#include "text/unicode.hpp"

namespace castdedup {

Spelling::Spelling(std::string_view text) {
  bool in_word = false;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    const bool counts =
        is_letter_or_digit(character) || std::u32string_view(U"(){}[]").find(character) != std::u32string_view::npos;
    // Scripts without spaces can break anywhere.
    if (counts && (!in_word || character >= 0x80)) word_starts.push_back(letters.size());
    if (counts) letters += before.substr(0, before.size() - text.size());
    in_word = counts && character < 0x80;
  }
}

void TextIndex::add(std::string_view line) {
  const Spelling spelling(line);
  const std::size_t start = letters_.size();
  letters_ += spelling.letters;
  edges_.resize(letters_.size() + 1);
  for (const std::size_t word : spelling.word_starts) edges_[start + word] = Edge::Word;
  edges_[start] = edges_.back() = Edge::Line;
  ++lines_[std::hash<std::string_view>()(spelling.letters)];
}

bool TextIndex::contains(std::string_view letters, Edge start, Edge end) {
  if (whole_lines(letters) > 0) return true;
  std::size_t match = find(letters, start, end, last_match_, letters_.size());
  if (match == std::string::npos) match = find(letters, start, end, 0, last_match_ + letters.size());
  if (match != std::string::npos) last_match_ = match;
  return match != std::string::npos;
}

std::size_t TextIndex::count(std::string_view letters, std::size_t enough) {
  if (whole_lines(letters) >= enough) return enough;
  std::size_t found = 0;
  for (std::size_t from = 0; found < enough; ++found) {
    const std::size_t match = find(letters, Edge::Word, Edge::Word, from, letters_.size());
    if (match == std::string::npos) break;
    from = match + letters.size();
  }
  return found;
}

std::size_t TextIndex::find(std::string_view letters, Edge start, Edge end, std::size_t from, std::size_t to) const {
  to = std::min(to, letters_.size());
  for (; from < to; ++from) {
    const auto* const hit =
        static_cast<const char*>(::memmem(&letters_[from], to - from, letters.data(), letters.size()));
    if (!hit) break;
    from = static_cast<std::size_t>(hit - letters_.data());
    if (edges_[from] >= start && edges_[from + letters.size()] >= end) return from;
  }
  return std::string::npos;
}

std::size_t TextIndex::whole_lines(std::string_view letters) const {
  const auto found = lines_.find(std::hash<std::string_view>()(letters));
  return found == lines_.end() ? 0 : found->second;
}

}  // namespace castdedup
