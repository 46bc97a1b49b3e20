#include "dedup/matching/likeness.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <unordered_set>

#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

/// Each line is compared with this many on either side of its own place, to keep the cost linear.
constexpr std::size_t kReach = 60;

std::string without_digits(std::string key) {
  std::erase_if(key, [](char byte) { return byte >= '0' && byte <= '9'; });
  return key;
}

class Words {
 public:
  explicit Words(std::string_view text) : key_(key_of(text)), letters_(without_digits(key_)) {
    while (!text.empty()) {
      const std::string_view word = text.substr(0, text.find(' '));
      if (has_key(word)) hashes_.push_back(std::hash<std::string>()(key_of(word)));
      text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    std::sort(hashes_.begin(), hashes_.end());
  }

  /// The share of words in common. A line that grew, or changed only in its numbers, passes whatever that is.
  double likeness(const Words& later) const {
    if (key_.empty() || later.key_.empty()) return 0;
    std::size_t common = 0;
    for (auto a = hashes_.begin(), b = later.hashes_.begin(); a != hashes_.end() && b != later.hashes_.end();) {
      const auto order = *a <=> *b;
      if (std::is_eq(order)) ++common;
      if (std::is_lteq(order)) ++a;
      if (std::is_gteq(order)) ++b;
    }
    const double share = 2.0 * static_cast<double>(common) / static_cast<double>(hashes_.size() + later.hashes_.size());
    const bool same_line = later.key_.starts_with(key_) || letters_ == later.letters_;
    return same_line ? thresholds::kSameLineWords + share : share;
  }

 private:
  std::string key_;
  std::string letters_;
  std::vector<std::size_t> hashes_;
};

/// Whether the first row that changed is now followed by what used to follow it further down.
bool has_scrolled(const Texts& old_rows, const Texts& new_rows) {
  const auto [old_change, new_change] =
      std::mismatch(old_rows.begin(), old_rows.end(), new_rows.begin(), new_rows.end());
  const auto first = std::find_if(new_change, new_rows.end(), has_key);
  return old_change != old_rows.end() && new_rows.end() - first >= 2 &&
         std::search(old_change + std::min(first - new_change + 1, old_rows.end() - old_change), old_rows.end(), first,
                     first + 2) != old_rows.end();
}

}  // namespace

std::vector<std::optional<std::size_t>> later_forms(const Texts& old_lines, const Texts& new_lines) {
  std::vector<std::optional<std::size_t>> forms(old_lines.size());
  const std::size_t comparable = std::min(new_lines.size(), old_lines.empty() ? 0 : old_lines.size() + kReach);
  const std::vector<Words> news(new_lines.begin(), new_lines.begin() + static_cast<std::ptrdiff_t>(comparable));
  for (std::size_t line = 0; !news.empty() && line < std::min(old_lines.size(), news.size() + kReach); ++line) {
    const Words old_words(old_lines[line]);
    double best = 0;
    for (std::size_t other = line - std::min(line, kReach); other < std::min(news.size(), line + kReach); ++other) {
      const double likeness = old_words.likeness(news[other]);
      if (likeness < thresholds::kSameLineWords || likeness < best) continue;
      forms[line] = likeness > best ? std::optional(other) : std::nullopt;
      best = likeness;
    }
  }
  return forms;
}

int count_new_figures(const Texts& old_rows, const Texts& new_rows) {
  std::unordered_multiset<std::string> old_letters;
  for (const std::string_view row : old_rows) old_letters.insert(without_digits(key_of(row)));
  int count = 0;
  for (std::size_t row = 0; row < std::min(old_rows.size(), new_rows.size()); ++row) {
    const std::string before = key_of(old_rows[row]);
    const std::string after = key_of(new_rows[row]);
    const std::string letters = without_digits(before);
    if (!after.starts_with(before) && letters == without_digits(after) && old_letters.count(letters) == 1) ++count;
  }
  return count;
}

bool is_refresh(const Texts& old_rows, const Texts& new_rows) {
  if (has_scrolled(old_rows, new_rows)) return false;
  const auto forms = later_forms(old_rows, new_rows);
  double total = 0;
  double anywhere = 0;
  double in_place = 0;
  for (std::size_t row = 0; row < old_rows.size(); ++row) {
    const auto weight = static_cast<double>(key_of(old_rows[row]).size());
    const bool unchanged = row < new_rows.size() && old_rows[row] == new_rows[row];
    total += weight;
    anywhere += unchanged || forms[row] ? weight : 0;
    in_place += unchanged || forms[row] == row ? weight : 0;
  }
  return total > 0 && anywhere >= thresholds::kRefreshAnywhere * total &&
         in_place >= thresholds::kRefreshInPlace * total;
}

}  // namespace castdedup
