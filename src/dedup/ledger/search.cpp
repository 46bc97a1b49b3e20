#include "dedup/ledger/search.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "dedup/seed.hpp"

namespace castdedup {
namespace {

/// Texts that start alike are only compared with lines that end as they do, past this many.
constexpr std::size_t kMostPerSeed = 64;

class Search {
 public:
  explicit Search(const std::vector<std::string_view>& wanted)
      : wanted_(wanted), found_(wanted.size()), seeds_(wanted.size()) {
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      if (wanted[i].empty()) continue;
      whole_.emplace(wanted[i], i);
      if (wanted[i].size() < kSeedLength) short_lengths_.insert(wanted[i].size());
    }
  }

  bool is_over() const { return whole_.empty(); }

  void see_line(std::string_view line) {
    mark(line);
    for (const std::size_t length : short_lengths_) {
      if (length >= line.size()) break;
      mark(line.substr(0, length));
      mark(line.substr(line.size() - length));
    }
  }

  /// Looks for what no whole line has matched.
  void see_text(std::string_view text) {
    for (const auto& [each, index] : whole_) {
      if (each.size() >= kSeedLength) seeds_.add(each.data(), index);
    }
    for (std::size_t at = 0; at + kSeedLength <= text.size(); ++at) {
      seeds_.for_each(text.data() + at, kMostPerSeed, [&](std::size_t index) {
        if (!found_[index] && text.substr(at).starts_with(wanted_[index])) mark(wanted_[index]);
      });
    }
  }

  std::vector<bool> found() && { return std::move(found_); }

 private:
  void mark(std::string_view text) {
    const auto [first, last] = whole_.equal_range(text);
    std::for_each(first, last, [&](const auto& entry) { found_[entry.second] = true; });
    whole_.erase(first, last);
  }

  const std::vector<std::string_view>& wanted_;
  std::vector<bool> found_;
  std::unordered_multimap<std::string_view, std::size_t> whole_;
  std::set<std::size_t> short_lengths_;
  SeedTable seeds_;
};

}  // namespace

std::vector<bool> find_in(const ShownLines& lines, const std::vector<std::string_view>& wanted,
                          std::string (*reduce)(std::string_view)) {
  Search search(wanted);
  std::string text;
  for (auto line = lines.begin(); line != lines.end() && !search.is_over(); ++line) {
    const std::string reduced = reduce(line->text());
    search.see_line(reduced);
    text += reduced;
  }
  if (!search.is_over()) search.see_text(text);
  return std::move(search).found();
}

}  // namespace castdedup
