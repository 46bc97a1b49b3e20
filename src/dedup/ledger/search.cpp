#include "dedup/ledger/search.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "dedup/key.hpp"
#include "dedup/seed.hpp"
#include "text/ascii.hpp"

namespace castdedup::dedup {
namespace {

/// Of texts that start alike, only this many are looked for within lines. It bounds the work.
constexpr std::size_t kMostPerSeed = 64;
/// Lines are joined this many bytes at a time, to bound memory.
constexpr std::size_t kStretch = 1U << 20U;

/// Whether the first `length` bytes of a reduced text end outside a word. `ERRORS` does not hold `ERROR`.
bool parts_words(std::string_view text, Reduce reduce, std::size_t length) {
  std::size_t taken = 0;
  while (taken < length && !text.empty()) {
    const auto is_like_first = [&](char byte) { return is_alphanumeric(byte) == is_alphanumeric(text.front()); };
    const std::string_view stretch(text.begin(), std::ranges::find_if_not(text, is_like_first));
    taken += reduce(stretch).size();
    if (taken > length) return !is_alphanumeric(text.front());
    text.remove_prefix(stretch.size());
  }
  return true;
}

/// Whether a text starts with another, and not just with a part of its last number.
bool starts_with_whole(std::string_view text, std::string_view start) {
  return text.starts_with(start) &&
         (text.size() == start.size() || !is_digit(start.back()) || !is_digit(text[start.size()]));
}

class Search {
 public:
  explicit Search(const std::vector<Wanted>& wanted) : wanted_(wanted), found_(wanted.size()) {
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      open_ += wanted[i].texts.front().empty() ? 0 : 1;
      for (const std::string& text : wanted[i].texts) {
        if (!text.empty()) texts_.emplace(text, i);
        if (!text.empty() && text.size() < kSeedLength) short_lengths_.insert(text.size());
      }
    }
  }

  /// What went last is most likely near the end, so it goes backwards.
  void among_lines(const ShownLines& lines, Reduce reduce) {
    for (auto line = lines.rbegin(); line != lines.rend() && open_ > 0; ++line) {
      const std::string text = reduce(line->text());
      mark(text);
      for (auto length = short_lengths_.begin(); length != short_lengths_.end() && *length < text.size(); ++length) {
        const std::string_view head = std::string_view(text).substr(0, *length);
        const auto entry = texts_.find(head);
        if (entry != texts_.end() && (wanted_[entry->second].is_cut || parts_words(line->text(), reduce, *length)))
          mark(head);
        const std::string_view tail = std::string_view(text).substr(text.size() - *length);
        if (const auto end = texts_.find(tail); end != texts_.end() && wanted_[end->second].may_end_line) mark(tail);
      }
    }
  }

  void across_lines(const ShownLines& lines, Reduce reduce) {
    std::vector<std::pair<std::string_view, std::size_t>> rest;
    std::ranges::copy_if(texts_, std::back_inserter(rest),
                         [&](const auto& each) { return !found_[each.second] && each.first.size() >= kSeedLength; });
    SeedTable seeds(rest.size());
    std::size_t longest = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
      seeds.add(rest[i].first.data(), i);
      longest = std::max(longest, rest[i].first.size());
    }
    std::string text;
    for (auto line = lines.begin(); line != lines.end() && !rest.empty();) {
      text.erase(0, text.size() - std::min(text.size(), longest));
      for (; line != lines.end() && text.size() < kStretch + longest; ++line) text += reduce(line->text());
      seeds.scan(text, kMostPerSeed, [&](std::size_t place, std::size_t i) {
        const std::string_view tail = std::string_view(text).substr(place);
        const auto [start, number] = rest[i];
        if (!found_[number])
          found_[number] = wanted_[number].is_cut ? tail.starts_with(start) : starts_with_whole(tail, start);
      });
    }
  }

  std::vector<bool> found() && { return std::move(found_); }

 private:
  void mark(std::string_view text) {
    const auto [first, last] = texts_.equal_range(text);
    for (auto each = first; each != last; ++each) {
      open_ -= found_[each->second] ? 0 : 1;
      found_[each->second] = true;
    }
    texts_.erase(first, last);
  }

  const std::vector<Wanted>& wanted_;
  std::vector<bool> found_;
  std::size_t open_ = 0;
  std::unordered_multimap<std::string_view, std::size_t> texts_;
  std::set<std::size_t> short_lengths_;
};

}  // namespace

std::vector<bool> find_in(const ShownLines& lines, const std::vector<Wanted>& wanted, Reduce reduce) {
  Search search(wanted);
  search.among_lines(lines, reduce);
  search.across_lines(lines, reduce);
  return std::move(search).found();
}

}  // namespace castdedup::dedup
