#include "diff/line_diff.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <optional>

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

/// Equal lines have the same one.
using Kind = std::uint32_t;

/// A stretch that is equal on both sides.
struct Common {
  Pair start;
  std::ptrdiff_t length = 0;
};

/// The lines of a document that the other has too. The rest cannot match, and need not slow the search.
struct Shared {
  explicit Shared(std::size_t lines) { kinds.reserve(lines); }

  void add(Kind kind, bool shares) {
    is_shared.push_back(shares);
    if (shares) kinds.push_back(kind);
  }

  std::vector<Kind> kinds;
  /// For each line of the document.
  std::vector<bool> is_shared;
};

/// Gives the document's numbers of its shared lines, if they are asked for in order.
class LineNumbers {
 public:
  explicit LineNumbers(const Shared& shared) : is_shared_(shared.is_shared) {}

  std::size_t operator()(std::ptrdiff_t place) {
    for (; passed_ <= place; ++end_) passed_ += is_shared_[end_] ? 1 : 0;
    return end_ - 1;
  }

 private:
  const std::vector<bool>& is_shared_;
  std::size_t end_ = 0;
  std::ptrdiff_t passed_ = 0;
};

class Matcher {
 public:
  Matcher(const Shared& a, const Shared& b, std::size_t kinds) : a_(a.kinds), b_(b.kinds), kinds_(kinds) {}

  /// In order on both sides.
  std::vector<Common> match() && {
    const Pair end{std::ssize(a_), std::ssize(b_)};
    if (search({}, end, kMostEdits) == end) return std::move(matches_);
    matches_.clear();
    Pair from;
    for (const Pair anchor : anchors()) {
      match_between(from, anchor);
      // An anchor at the end of the last one lengthens its stretch.
      if (anchor != from || matches_.empty()) matches_.push_back({anchor});
      ++matches_.back().length;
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
      matches_.push_back({{from.a + start.a, from.b + start.b}, rounds[edits][i] - start.a});
      i = source;
    }
    std::reverse(matches_.begin() + first, matches_.end());
  }

  const std::vector<Kind>& a_;
  const std::vector<Kind>& b_;
  std::size_t kinds_;
  std::vector<Common> matches_;
};

/// The kind of a line is the number of the first old line that equals it.
class Census {
 public:
  static constexpr Kind kUnknown = ~Kind{0};

  explicit Census(const Lines& old_lines)
      : old_lines_(old_lines),
        kind_bits_(static_cast<Kind>(std::bit_ceil(old_lines.size() + 1) - 1)),
        table_(old_lines.size() + old_lines.size() / 4 + 1, kUnknown) {}

  /// Files an old line, and gives its kind. They must come in order.
  Kind file(Kind number) {
    if (number % kAhead == 0) fetch_from(number);
    const auto& [line, hash] = coming_[number % kAhead];
    return look_up(line, hash, number);
  }

  Kind kind_of(const Line& line) { return look_up(line, hash_of(line), kUnknown); }

 private:
  static constexpr Kind kAhead = 16;

  static std::size_t hash_of(const Line& line) { return std::hash<std::string_view>()(line.text()); }

  /// The table outgrows the processor's cache, so the places of several lines are fetched together.
  void fetch_from(Kind first) {
    for (Kind next = first; next < first + kAhead && next < old_lines_.size(); ++next) {
      auto& [line, hash] = coming_[next % kAhead];
      line = old_lines_[next];
      hash = hash_of(line);
      __builtin_prefetch(&table_[hash % table_.size()]);
    }
  }

  /// If no line so far equals it, it is filed as `new_kind`. `kUnknown` has all bits set, and so files nothing.
  Kind look_up(const Line& line, std::size_t hash, Kind new_kind) {
    const Kind tag = static_cast<Kind>(hash) & ~kind_bits_;
    for (std::size_t place = hash % table_.size();; place = place + 1 < table_.size() ? place + 1 : 0) {
      Kind& entry = table_[place];
      if (entry == kUnknown) {
        entry = tag | new_kind;
        return new_kind;
      }
      if ((entry & ~kind_bits_) == tag && old_lines_[entry & kind_bits_].has_text_of(line)) return entry & kind_bits_;
    }
  }

  const Lines& old_lines_;
  Kind kind_bits_;
  /// The bits that a kind leaves hold some of its hash, so that few texts need comparing.
  std::vector<Kind> table_;
  std::array<std::pair<Line, std::size_t>, kAhead> coming_;
};

std::pair<Shared, Shared> shared_lines(const Lines& old_lines, const Lines& new_lines) {
  std::optional<Census> census(old_lines);
  // Any other old line is its own kind, and takes no memory while the census does.
  std::vector<bool> is_repeat;
  std::deque<Kind> repeats;
  for (Kind line = 0; line < old_lines.size(); ++line) {
    const Kind kind = census->file(line);
    is_repeat.push_back(kind != line);
    if (kind != line) repeats.push_back(kind);
  }
  Shared b(new_lines.size());
  std::vector<bool> is_in_b(old_lines.size());
  for (Kind kind = 0; const Line& line : new_lines) {
    // Most lines follow the same line on both sides, and to ask the census is a cache miss.
    const bool follows =
        kind != Census::kUnknown && ++kind < old_lines.size() && !is_repeat[kind] && old_lines[kind].has_text_of(line);
    if (!follows) kind = census->kind_of(line);
    b.add(kind, kind != Census::kUnknown);
    if (kind != Census::kUnknown) is_in_b[kind] = true;
  }
  census.reset();
  Shared a(old_lines.size());
  auto repeat = repeats.begin();
  for (Kind line = 0; line < old_lines.size(); ++line) {
    const Kind kind = is_repeat[line] ? *repeat++ : line;
    a.add(kind, is_in_b[kind]);
  }
  return {std::move(a), std::move(b)};
}

}  // namespace

std::vector<Change> diff_lines(const Lines& old_lines, const Lines& new_lines) {
  const auto [a, b] = shared_lines(old_lines, new_lines);
  std::vector<Change> changes;
  Change next;
  const auto change_until = [&](std::size_t old_line, std::size_t new_line) {
    next.old_lines.end = old_line;
    next.new_lines.end = new_line;
    if (next.old_lines.size() + next.new_lines.size() > 0) changes.push_back(next);
    next = {{old_line + 1}, {new_line + 1}};
  };
  LineNumbers old_number(a);
  LineNumbers new_number(b);
  for (const auto& [start, length] : Matcher(a, b, old_lines.size()).match()) {
    for (std::ptrdiff_t step = 0; step < length; ++step)
      change_until(old_number(start.a + step), new_number(start.b + step));
  }
  change_until(old_lines.size(), new_lines.size());
  return changes;
}

}  // namespace castdedup
