#include "dedup/matching/matches.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <map>
#include <unordered_map>
#include <utility>

#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

// These bound the work; none decides what counts as a match.
constexpr std::size_t kSeedLength = 8;
constexpr std::size_t kSeedStride = thresholds::kShortestMatch - kSeedLength + 1;
constexpr int kCandidatesPerSeed = 32;
constexpr std::size_t kOverlap = 256;
constexpr std::size_t kGapLines = 100;

/// Where each seed of a text occurs, latest first.
class SeedIndex {
 public:
  explicit SeedIndex(std::string_view text)
      : heads_(std::bit_ceil(text.size() / kSeedStride + 1) * 2), earlier_(text.size() / kSeedStride + 2) {
    for (std::size_t position = 0; position + kSeedLength <= text.size(); position += kSeedStride) {
      const auto entry = static_cast<std::uint32_t>(position / kSeedStride + 1);
      earlier_[entry] = std::exchange(heads_[bucket(text.data() + position)], entry);
    }
  }

  template <typename Visit>
  void for_each_candidate(const char* seed, Visit visit) const {
    std::uint32_t entry = heads_[bucket(seed)];
    for (int i = 0; entry != 0 && i < kCandidatesPerSeed; ++i, entry = earlier_[entry])
      visit((entry - 1) * kSeedStride);
  }

 private:
  std::size_t bucket(const char* seed) const {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, seed, kSeedLength);
    return (bytes * 0x9e3779b97f4a7c15U >> 32U) & (heads_.size() - 1);
  }

  std::vector<std::uint32_t> heads_;
  std::vector<std::uint32_t> earlier_;
};

class Matcher {
 public:
  Matcher(const KeyText& before, const KeyText& after) : before_(before), after_(after) {}

  std::vector<Match> find() const {
    std::vector<Match> long_matches = keep_ordered(candidates());
    long_matches.push_back(end());
    std::vector<Match> matches;
    for (const Match& next : long_matches) {
      const Match previous = matches.empty() ? Match{} : matches.back();
      for (const Match& line : equal_lines(previous, next)) append(matches, line);
      append(matches, next);
    }
    for (std::size_t i = 0; i < matches.size(); ++i) {
      matches[i] =
          extend(matches[i], i > 0 ? matches[i - 1] : Match{}, i + 1 < matches.size() ? matches[i + 1] : end());
    }
    return without_chance(matches);
  }

 private:
  Match end() const { return {before_.chars().size(), after_.chars().size(), 0}; }

  static void append(std::vector<Match>& matches, const Match& match) {
    if (!matches.empty() && matches.back().before_end() == match.before && matches.back().after_end() == match.after) {
      matches.back().length += match.length;
    } else if (match.length > 0) {
      matches.push_back(match);
    }
  }

  /// How far back a candidate may reach: a little into the last one, which may have been the wrong one.
  static Match floor_after(const std::vector<Match>& found) {
    return {0, found.empty() ? 0 : found.back().after_end() - std::min(found.back().length, kOverlap), 0};
  }

  /// Grows a match both ways, as far as its neighbours.
  Match extend(Match match, const Match& previous, const Match& next) const {
    const std::string_view before = before_.chars();
    const std::string_view after = after_.chars();
    while (match.before_end() < next.before && match.after_end() < next.after &&
           before[match.before_end()] == after[match.after_end()]) {
      ++match.length;
    }
    while (match.before > previous.before_end() && match.after > previous.after_end() &&
           before[match.before - 1] == after[match.after - 1]) {
      match = {match.before - 1, match.after - 1, match.length + 1};
    }
    return match;
  }

  std::vector<Match> candidates() const {
    std::vector<Match> found = scan();
    for (const Match& match : scan_lines()) found.push_back(match);
    return found;
  }

  /// Matches that hold a whole line. Among the lines of a log, every seed occurs too often to find them.
  std::vector<Match> scan_lines() const {
    std::unordered_map<std::string_view, std::vector<std::size_t>> starts;
    for (std::size_t line = 0; line < before_.lines(); ++line) starts[before_.key(line)].push_back(before_.start(line));
    std::vector<Match> found;
    for (std::size_t line = 0; line < after_.lines(); ++line) {
      const Match previous = found.empty() ? Match{} : found.back();
      const auto same = starts.find(after_.key(line));
      if (same == starts.end() || same->first.empty() || after_.start(line + 1) <= previous.after_end()) continue;
      Match best;
      const auto consider = [&](std::size_t place) {
        const Match match = extend({place, after_.start(line), 0}, floor_after(found), end());
        if (match.length > best.length) best = match;
      };
      const auto& places = same->second;
      std::for_each_n(places.rbegin(), std::min<std::size_t>(places.size(), kCandidatesPerSeed), consider);
      consider(places.front());
      if (best.length >= thresholds::kShortestMatch) found.push_back(best);
    }
    return found;
  }

  /// The longest match at each point of the later text, in any order in the earlier one.
  std::vector<Match> scan() const {
    const SeedIndex index(before_.chars());
    const std::string_view after = after_.chars();
    std::vector<Match> found;
    for (std::size_t position = 0; position + kSeedLength <= after.size(); ++position) {
      const Match floor = floor_after(found);
      Match best;
      const auto consider = [&](std::size_t before, std::size_t at) {
        if (best.length > 0 && before + best.after == at + best.before) return;
        const Match match = extend({before, at, 0}, floor, end());
        if (match.after_end() <= position) return;
        if (std::pair(match.length, match.before) > std::pair(best.length, best.before)) best = match;
      };
      const auto consider_seed = [&](std::size_t at) {
        index.for_each_candidate(after.data() + at, [&](std::size_t before) { consider(before, at); });
      };
      consider_seed(position);
      if (best.length < thresholds::kShortestMatch) continue;
      // Seeds are sampled, so a better place for the same text may show only at one of the next few.
      for (std::size_t at = position + 1; at < position + kSeedStride && at + kSeedLength <= after.size(); ++at) {
        consider_seed(at);
      }
      found.push_back(best);
      position = best.after_end() - 1;
    }
    return found;
  }

  /// Longest first, each is cut to fit between those already kept.
  std::vector<Match> keep_ordered(std::vector<Match> candidates) const {
    std::sort(candidates.begin(), candidates.end(), [](const Match& a, const Match& b) {
      return std::pair(a.length, a.after) > std::pair(b.length, b.after);
    });
    std::map<std::size_t, Match> kept;
    for (const Match& match : candidates) {
      const auto right = kept.upper_bound(match.after);
      const Match next = right == kept.end() ? end() : right->second;
      const Match previous = right == kept.begin() ? Match{} : std::prev(right)->second;
      const auto past = [](std::size_t a, std::size_t b) { return a > b ? a - b : 0; };
      const std::size_t front =
          std::max(past(previous.before_end(), match.before), past(previous.after_end(), match.after));
      const std::size_t back = std::max(past(match.before_end(), next.before), past(match.after_end(), next.after));
      if (front + back + thresholds::kShortestMatch > match.length) continue;
      kept[match.after + front] = {match.before + front, match.after + front, match.length - front - back};
    }
    std::vector<Match> ordered;
    ordered.reserve(kept.size());
    for (const auto& [position, match] : kept) ordered.push_back(match);
    return ordered;
  }

  /// The lines with keys that lie wholly in [from, to): the first few, or the last few.
  static std::vector<std::size_t> lines_between(const KeyText& text, std::size_t from, std::size_t to, bool last) {
    std::size_t line = text.line_at(from);
    const std::size_t end = text.line_at(to);
    if (last && end > line + kGapLines) line = end - kGapLines;
    std::vector<std::size_t> lines;
    for (; line < end && lines.size() < kGapLines; ++line) {
      if (text.start(line) >= from && !text.key(line).empty()) lines.push_back(line);
    }
    return lines;
  }

  /// The heaviest common subsequence of whole lines between two matches.
  std::vector<Match> equal_lines(const Match& previous, const Match& next) const {
    const auto olds = lines_between(before_, previous.before_end(), next.before, previous.length == 0);
    const auto news = lines_between(after_, previous.after_end(), next.after, false);
    if (olds.empty() || news.empty()) return {};
    std::vector weight(olds.size() + 1, std::vector<std::size_t>(news.size() + 1));
    const auto gain = [&](std::size_t i, std::size_t j) {
      return before_.key(olds[i]) == after_.key(news[j]) ? after_.key(news[j]).size() : 0;
    };
    for (std::size_t i = olds.size(); i-- > 0;) {
      for (std::size_t j = news.size(); j-- > 0;) {
        weight[i][j] = std::max({weight[i + 1][j], weight[i][j + 1], weight[i + 1][j + 1] + gain(i, j)});
      }
    }
    std::vector<Match> lines;
    for (std::size_t i = 0, j = 0; weight[i][j] > 0;) {
      const bool equal = gain(i, j) > 0 && weight[i][j] == weight[i + 1][j + 1] + gain(i, j);
      const bool as_good_later = weight[i + 1][j] == weight[i][j];
      if (as_good_later && (!equal || previous.length == 0)) {
        ++i;
      } else if (equal) {
        lines.push_back({before_.start(olds[i]), after_.start(news[j]), gain(i, j)});
        ++i, ++j;
      } else {
        ++j;
      }
    }
    return lines;
  }

  /// Matches that only small edits separate form an island. One that both texts contradict on both sides is chance.
  std::vector<Match> without_chance(const std::vector<Match>& matches) const {
    const auto conflict = [](const Match& a, const Match& b) {
      return std::min(b.before - a.before_end(), b.after - a.after_end());
    };
    const auto distance = [](const Match& a, const Match& b) {
      return std::max(b.before - a.before_end(), b.after - a.after_end());
    };
    std::vector<Match> kept;
    for (auto first = matches.begin(); first != matches.end();) {
      std::size_t length = first->length;
      auto next = first + 1;
      for (; next != matches.end() && distance(next[-1], *next) <= std::max(length, next->length); ++next) {
        length += next->length;
      }
      const Match previous = kept.empty() ? Match{} : kept.back();
      const std::size_t doubt =
          std::min(conflict(previous, *first), conflict(next[-1], next == matches.end() ? end() : *next));
      if (static_cast<double>(doubt) <= thresholds::kChanceConflict * static_cast<double>(length)) {
        kept.insert(kept.end(), first, next);
      }
      first = next;
    }
    return kept;
  }

  const KeyText& before_;
  const KeyText& after_;
};

}  // namespace

std::vector<Match> find_matches(const KeyText& before, const KeyText& after) {
  return Matcher(before, after).find();
}

}  // namespace castdedup
