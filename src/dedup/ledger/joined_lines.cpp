#include "dedup/ledger/joined_lines.hpp"

#include <algorithm>

#include "dedup/seed.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

char32_t first_character_of(std::string_view text) {
  return take_character(text);
}

/// Whether two texts, with no gap between them, would run together into one word or number.
bool run_together(std::string_view left, std::string_view right) {
  const auto is_point = [](char32_t sign) { return sign == '.' || sign == ',' || sign == ':'; };
  // Scripts of wide letters are wrapped between any two.
  const auto is_of_word = [](char32_t sign) {
    return sign == '_' || (is_letter_or_digit(sign) && character_width(sign) == 1);
  };
  const char32_t last = last_character(left);
  const char32_t next = first_character_of(right);
  if (is_digit(right.front()) && (last == '-' || last == U'−' || is_point(last))) return true;
  if (is_digit(left.back()) && is_point(next)) return right.size() > 1 && is_digit(right[1]);
  return is_of_word(last) && is_of_word(next);
}

std::vector<bool> gaps_in(std::string_view text, std::string_view key) {
  std::vector<bool> gaps(key.size());
  for (std::string_view rest = key; !rest.empty();) {
    const std::size_t place = key.size() - rest.size();
    for (const char32_t next = take_character(rest); take_character(text) != next;) gaps[place] = true;
  }
  return gaps;
}

}  // namespace

Cuts with_open_word(Cuts cuts, std::string_view key) {
  return {cuts.start, cuts.end || (key.size() >= kSeedLength && !is_digit(key.back()))};
}

void JoinedLines::append(const Line& line) {
  lines_.push_back(line);
  starts_.push_back(key_.size());
  key_ += reduce_(line.text());
}

void JoinedLines::keep_end(std::size_t bytes) {
  if (bytes >= key_.size()) return;
  JoinedLines end(reduce_);
  for (std::size_t line = line_at(key_.size() - bytes); line < lines_.size(); ++line) end.append(lines_[line]);
  *this = std::move(end);
}

bool JoinedLines::has_copy_at(std::size_t place, std::string_view key, Cuts cuts) const {
  return this->key().substr(place).starts_with(key) && (cuts.start || breaks_at(place)) &&
         (cuts.end || breaks_at(place + key.size()));
}

std::size_t JoinedLines::line_at(std::size_t place) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(starts_, place) - starts_.begin()) - 1;
}

bool JoinedLines::breaks_at(std::size_t place) const {
  if (place == 0 || place == key_.size()) return true;
  const std::size_t line = line_at(place);
  const std::string_view own = key().substr(start(line), start(line + 1) - start(line));
  const std::size_t offset = place - start(line);
  if (offset == 0 || !run_together(own.substr(0, offset), own.substr(offset))) return true;
  // Blanks may only group the digits of one number.
  if (is_digit(own[offset - 1]) && is_digit(own[offset])) return false;
  const auto [known, is_new] = gaps_.try_emplace(line);
  if (is_new) known->second = gaps_in(lines_[line].text(), own);
  return known->second[offset];
}

}  // namespace castdedup::dedup
