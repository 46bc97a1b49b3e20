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
constexpr std::size_t kStretch = 1U << 18U;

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

class Search {
 public:
  Search(const std::vector<Wanted>& wanted, Reduce reduce) : wanted_(wanted), reduce_(reduce), found_(wanted.size()) {
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      open_ += wanted[i].texts.front().empty() ? 0 : 1;
      for (const std::string& text : wanted[i].texts) {
        if (!text.empty()) texts_.emplace(text, i);
        if (!text.empty() && text.size() < kSeedLength) short_lengths_.insert(text.size());
      }
    }
  }

  /// What went last is most likely near the end, so it goes backwards.
  void among_lines(const ShownLines& lines) {
    for (auto line = lines.rbegin(); line != lines.rend() && open_ > 0; ++line) {
      const std::string text = reduce_(line->text());
      mark(text, [](const Wanted&) { return true; });
      JoinedLines alone;
      const auto has_copy_at = [&](std::size_t place, std::string_view key, Cuts cuts) {
        if (alone.key().empty()) alone.append(line->line);
        return alone.has_copy_at(place, key, cuts);
      };
      for (auto length = short_lengths_.begin(); length != short_lengths_.end() && *length < text.size(); ++length) {
        const std::string_view head = std::string_view(text).substr(0, *length);
        mark(head, [&](const Wanted& each) {
          return is_for_shapes() ? each.cuts.end || parts_words(line->text(), reduce_, *length)
                                 : has_copy_at(0, head, each.cuts);
        });
        const std::string_view tail = std::string_view(text).substr(text.size() - *length);
        mark(tail, [&](const Wanted& each) {
          return !is_for_shapes() && has_copy_at(text.size() - *length, tail, each.cuts);
        });
      }
    }
  }

  void across_lines(const ShownLines& lines) {
    std::vector<std::pair<std::string_view, std::size_t>> rest;
    std::ranges::copy_if(texts_, std::back_inserter(rest),
                         [&](const auto& each) { return !found_[each.second] && each.first.size() >= kSeedLength; });
    SeedTable seeds(rest.size());
    std::size_t longest = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
      seeds.add(rest[i].first.data(), i);
      longest = std::max(longest, rest[i].first.size());
    }
    JoinedLines joined(reduce_);
    for (auto line = lines.begin(); line != lines.end() && !rest.empty();) {
      joined.keep_end(longest);
      for (const std::size_t end = 2 * joined.key().size() + kStretch; line != lines.end() && joined.key().size() < end;
           ++line) {
        if (!line->line.empty()) joined.append(line->line);
      }
      seeds.scan(joined.key(), kMostPerSeed, [&](std::size_t place, std::size_t i) {
        const auto [text, number] = rest[i];
        const Wanted& each = wanted_[number];
        const Cuts cuts = is_for_shapes() ? Cuts{.start = true, .end = true} : with_open_word(each.cuts, text);
        found_[number] = found_[number] || joined.has_copy_at(place, text, cuts);
      });
    }
  }

  std::vector<bool> found() && { return std::move(found_); }

 private:
  /// A shape may lie amid any words if it is long, but a short one ends too many lines by chance.
  bool is_for_shapes() const { return reduce_ != key_of; }

  /// Of those that want a text, the first that is refused stops the rest, so that many cannot be refused on every line.
  void mark(std::string_view text, const auto& is_held) {
    for (auto [each, last] = texts_.equal_range(text); each != last && is_held(wanted_[each->second]);) {
      open_ -= found_[each->second] ? 0 : 1;
      found_[each->second] = true;
      each = texts_.erase(each);
    }
  }

  const std::vector<Wanted>& wanted_;
  Reduce reduce_;
  std::vector<bool> found_;
  std::size_t open_ = 0;
  std::unordered_multimap<std::string_view, std::size_t> texts_;
  std::set<std::size_t> short_lengths_;
};

}  // namespace

std::vector<bool> find_in(const ShownLines& lines, const std::vector<Wanted>& wanted, Reduce reduce) {
  Search search(wanted, reduce);
  search.among_lines(lines);
  search.across_lines(lines);
  return std::move(search).found();
}

}  // namespace castdedup::dedup
