#include "dedup/ledger/joined_lines.hpp"

#include <algorithm>

namespace castdedup::dedup {
namespace {

/// Whether two texts would run together into one word or number.
bool run_together(std::string_view left, std::string_view right) {
  const auto is_point = [](char byte) { return byte == '.' || byte == ','; };
  if (is_digit(right.front()) && (left.back() == '-' || is_point(left.back()))) return true;
  if (is_digit(left.back()) && is_point(right.front())) return right.size() > 1 && is_digit(right[1]);
  return is_alphanumeric(left.back()) && is_alphanumeric(right.front());
}

/// Exact between ASCII bytes, which alone run together. A symbol's bytes may be found in a border before it.
std::vector<bool> gaps_in(std::string_view text, std::string_view key) {
  std::vector<bool> gaps(key.size());
  for (std::size_t place = 0; place < key.size(); ++place) {
    const std::size_t next = text.find(key[place]);
    gaps[place] = next > 0;
    text.remove_prefix(next + 1);
  }
  return gaps;
}

}  // namespace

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
  const auto [known, is_new] = gaps_.try_emplace(line);
  if (is_new) known->second = gaps_in(lines_[line].text(), own);
  return known->second[offset];
}

}  // namespace castdedup::dedup
