#include "diff/line_diff.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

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

using Lines = std::span<const std::string_view>;
/// Equal lines have the same one.
using Kind = std::uint32_t;

/// The lines that both documents have. The others cannot match, and need not slow the search.
struct Shared {
  std::vector<Kind> kinds;
  std::vector<std::uint32_t> line_numbers;

  void add(Kind kind, std::size_t line) {
    kinds.push_back(kind);
    line_numbers.push_back(static_cast<std::uint32_t>(line));
  }
};

class Matcher {
 public:
  Matcher(const Shared& a, const Shared& b, std::size_t kinds) : a_(a.kinds), b_(b.kinds), kinds_(kinds) {}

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
    const std::vector<std::int32_t> in_a = only_places(a_);
    const std::vector<std::int32_t> in_b = only_places(b_);
    for (const Kind kind : a_) {
      if (in_a[kind] >= 0 && in_b[kind] >= 0) unique.push_back({in_a[kind], in_b[kind]});
    }
    std::vector<Pair> run;
    for (const std::size_t i :
         longest_increasing_run(unique.size(), [&](std::size_t each) { return unique[each].b; })) {
      run.push_back(unique[i]);
    }
    return run;
  }

  /// For each kind its place, or a negative number unless it has just one.
  std::vector<std::int32_t> only_places(const std::vector<Kind>& lines) const {
    constexpr std::int32_t kNone = -1;
    constexpr std::int32_t kSeveral = -2;
    std::vector<std::int32_t> places(kinds_, kNone);
    for (std::int32_t place = 0; const Kind kind : lines) {
      places[kind] = places[kind] == kNone ? place : kSeveral;
      ++place;
    }
    return places;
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

  const std::vector<Kind>& a_;
  const std::vector<Kind>& b_;
  std::size_t kinds_;
  std::vector<Pair> matches_;
};

/// The kind of a line is the number of the first old line that equals it.
class Census {
 public:
  static constexpr Kind kUnknown = ~Kind{0};

  explicit Census(Lines old_lines)
      : old_lines_(old_lines), table_(std::bit_ceil(old_lines.size() + old_lines.size() / 2 + 1), kUnknown) {}

  Kind& kind_of(std::string_view text) {
    for (std::size_t place = std::hash<std::string_view>()(text);; ++place) {
      Kind& kind = table_[place & (table_.size() - 1)];
      if (kind == kUnknown || old_lines_[kind] == text) return kind;
    }
  }

 private:
  Lines old_lines_;
  std::vector<Kind> table_;
};

std::pair<Shared, Shared> shared_lines(Lines old_lines, Lines new_lines) {
  Census census(old_lines);
  std::vector<Kind> old_kinds;
  old_kinds.reserve(old_lines.size());
  for (Kind line = 0; line < old_lines.size(); ++line) {
    Kind& kind = census.kind_of(old_lines[line]);
    old_kinds.push_back(kind = std::min(kind, line));
  }
  Shared a;
  Shared b;
  std::vector<bool> is_shared(old_lines.size());
  for (std::size_t line = 0; line < new_lines.size(); ++line) {
    const Kind kind = census.kind_of(new_lines[line]);
    if (kind == Census::kUnknown) continue;
    is_shared[kind] = true;
    b.add(kind, line);
  }
  for (std::size_t line = 0; const Kind kind : old_kinds) {
    if (is_shared[kind]) a.add(kind, line);
    ++line;
  }
  return {std::move(a), std::move(b)};
}

}  // namespace

std::vector<Change> diff_lines(Lines old_lines, Lines new_lines) {
  const auto [a, b] = shared_lines(old_lines, new_lines);
  std::vector<Change> changes;
  Change next;
  const auto change_until = [&](std::size_t old_line, std::size_t new_line) {
    next.old_lines.end = old_line;
    next.new_lines.end = new_line;
    if (next.old_lines.size() + next.new_lines.size() > 0) changes.push_back(next);
    next = {{old_line + 1}, {new_line + 1}};
  };
  for (const Pair match : Matcher(a, b, old_lines.size()).match())
    change_until(a.line_numbers[match.a], b.line_numbers[match.b]);
  change_until(old_lines.size(), new_lines.size());
  return changes;
}

}  // namespace castdedup
