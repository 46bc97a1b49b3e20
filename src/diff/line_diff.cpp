#include "diff/line_diff.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_map>

#include "base/increasing_run.hpp"

namespace castdedup {
namespace {

/// One search takes time and memory in the square of this.
constexpr std::ptrdiff_t kMostEdits = 1024;
/// For the rest of a stretch that has defeated a search: each one moves on by at least this many lines.
constexpr std::ptrdiff_t kMostEditsInHaste = 128;

struct Pair {
  std::ptrdiff_t a = 0;
  std::ptrdiff_t b = 0;

  bool operator==(const Pair&) const = default;
};

struct Occurrences {
  std::uint32_t in_a = 0;
  std::uint32_t in_b = 0;
  std::ptrdiff_t place_in_b = 0;
};

/// The lines that both documents have. The others cannot match, and need not slow the search.
struct Shared {
  /// Equal lines have the same entry.
  std::vector<Occurrences*> entries;
  std::vector<std::size_t> line_numbers;
};

class Matcher {
 public:
  Matcher(const Shared& a, const Shared& b) : a_(a.entries), b_(b.entries) {}

  /// Equal lines, in order on both sides.
  std::vector<Pair> match() && {
    const Pair end{std::ssize(a_), std::ssize(b_)};
    if (search({}, end, kMostEdits) == end) return std::move(matches_);
    matches_.clear();
    Pair from;
    for (const Pair anchor : anchors()) {
      match_between(from, anchor);
      matches_.push_back(anchor);
      from = {anchor.a + 1, anchor.b + 1};
    }
    match_between(from, end);
    return std::move(matches_);
  }

 private:
  /// For each diagonal (a - b, from -edits in steps of 2), how far along `a` so many edits get; -1 if off the grid.
  using Reach = std::vector<std::ptrdiff_t>;

  /// The longest run, in order, of lines that each side has once: as in a patience diff.
  std::vector<Pair> anchors() const {
    std::vector<Pair> unique;
    for (std::ptrdiff_t b = 0; b < std::ssize(b_); ++b) b_[b]->place_in_b = b;
    for (std::ptrdiff_t a = 0; a < std::ssize(a_); ++a) {
      if (a_[a]->in_a == 1 && a_[a]->in_b == 1) unique.push_back({a, a_[a]->place_in_b});
    }
    std::vector<Pair> run;
    for (const std::size_t i :
         longest_increasing_run(unique.size(), [&](std::size_t each) { return unique[each].b; })) {
      run.push_back(unique[i]);
    }
    return run;
  }

  void match_between(Pair from, Pair to) {
    for (auto edits = kMostEdits; from.a < to.a && from.b < to.b; edits = kMostEditsInHaste) {
      from = search(from, to, edits);
    }
  }

  /// Adds the matches on the cheapest way towards `to`, and returns how far `most_edits` got.
  Pair search(Pair from, Pair to, std::ptrdiff_t most_edits) {
    const Pair size{to.a - from.a, to.b - from.b};
    std::vector<Reach> rounds;
    Pair best;
    for (std::ptrdiff_t edits = 0; edits <= most_edits && (edits == 0 || best != size); ++edits) {
      Reach reach(edits + 1, -1);
      best = {};
      for (std::ptrdiff_t i = 0; i <= edits; ++i) {
        Pair at = edits == 0 ? Pair{} : after_edit(rounds.back(), i, size).first;
        if (at.a < 0) continue;
        while (at.a < size.a && at.b < size.b && a_[from.a + at.a] == b_[from.b + at.b]) at = {at.a + 1, at.b + 1};
        reach[i] = at.a;
        if (at.a + at.b > best.a + best.b) best = at;
      }
      rounds.push_back(std::move(reach));
    }
    trace_back(rounds, from, best, size);
    return {from.a + best.a, from.b + best.b};
  }

  /// The furthest place on diagonal `i` of the next round, and the diagonal of this round that it comes from.
  static std::pair<Pair, std::ptrdiff_t> after_edit(const Reach& reach, std::ptrdiff_t i, Pair size) {
    const std::ptrdiff_t diagonal = 2 * i - std::ssize(reach);
    const std::ptrdiff_t by_removing = i > 0 && reach[i - 1] >= 0 && reach[i - 1] < size.a ? reach[i - 1] + 1 : -1;
    const std::ptrdiff_t by_adding = i < std::ssize(reach) && reach[i] - diagonal <= size.b ? reach[i] : -1;
    const std::ptrdiff_t a = std::max(by_removing, by_adding);
    return {{a, a - diagonal}, by_adding >= by_removing ? i : i - 1};
  }

  void trace_back(const std::vector<Reach>& rounds, Pair from, Pair end, Pair size) {
    const auto first = std::ssize(matches_);
    std::ptrdiff_t i = (end.a - end.b + std::ssize(rounds) - 1) / 2;
    for (auto edits = std::ssize(rounds) - 1; edits >= 0; --edits) {
      const auto [start, source] = edits == 0 ? std::pair(Pair{}, i) : after_edit(rounds[edits - 1], i, size);
      for (auto step = rounds[edits][i] - start.a - 1; step >= 0; --step) {
        matches_.push_back({from.a + start.a + step, from.b + start.b + step});
      }
      i = source;
    }
    std::reverse(matches_.begin() + first, matches_.end());
  }

  const std::vector<Occurrences*>& a_;
  const std::vector<Occurrences*>& b_;
  std::vector<Pair> matches_;
};

using Census = std::unordered_map<std::string_view, Occurrences>;

Shared shared_lines(std::span<const std::string_view> lines, Census& census) {
  Shared shared;
  for (std::size_t number = 0; number < lines.size(); ++number) {
    const auto found = census.find(lines[number]);
    if (found == census.end() || found->second.in_b == 0) continue;
    shared.entries.push_back(&found->second);
    shared.line_numbers.push_back(number);
  }
  return shared;
}

}  // namespace

std::vector<Change> diff_lines(std::span<const std::string_view> old_lines,
                               std::span<const std::string_view> new_lines) {
  Census census(old_lines.size());
  for (const std::string_view line : old_lines) ++census[line].in_a;
  for (const std::string_view line : new_lines) {
    if (const auto found = census.find(line); found != census.end()) ++found->second.in_b;
  }
  const Shared a = shared_lines(old_lines, census);
  const Shared b = shared_lines(new_lines, census);

  std::vector<Change> changes;
  Change next;
  const auto change_until = [&](std::size_t old_line, std::size_t new_line) {
    next.old_lines.end = old_line;
    next.new_lines.end = new_line;
    if (next.old_lines.size() + next.new_lines.size() > 0) changes.push_back(next);
    next = {{old_line + 1}, {new_line + 1}};
  };
  for (const Pair match : Matcher(a, b).match()) change_until(a.line_numbers[match.a], b.line_numbers[match.b]);
  change_until(old_lines.size(), new_lines.size());
  return changes;
}

}  // namespace castdedup
