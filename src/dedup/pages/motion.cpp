#include "dedup/pages/motion.hpp"

#include <algorithm>
#include <bitset>
#include <functional>
#include <map>

#include "dedup/shown_lines.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

using thresholds::kHeaderRows;

/// The bits of a filter for a screen's keys.
constexpr std::size_t kSieve = 512;

/// Whether a row could be the same line a moment later. The lines of a log or a list are alike anyway, so it must be
/// more like this one than the other rows are.
bool is_later_form(const Sheet& sheet, int place, const Ink& later) {
  const Slots& old = sheet.rows;
  const Ink& ink = old(place).ink();
  if (later.key().empty() || !are_alike(ink.shape(), later.shape())) return false;
  const std::size_t shared = shared_ends(ink.words(), later.words());
  const auto is_rival = [&](const Slot& other) {
    const bool is_like = std::abs(&other - &old(place)) == 1 ? are_alike(ink.shape(), other.ink().shape())
                                                             : ink.shape_hash() == other.ink().shape_hash();
    return &other != &old(place) && is_like && shared_ends(ink.words(), other.ink().words()) >= shared;
  };
  const int reach = sheet.shapes.at_most(old, ink) > 1 ? old.count() : 1;
  return std::none_of(nth(old, std::max(place - reach, 0)), nth(old, std::min(place + reach + 1, old.count())),
                      is_rival);
}

class Tracer {
 public:
  Tracer(const Sheet& old, const Revision& now, const View& view, const Votes& votes)
      : sheet_(old), now_(now), view_(view), votes_(votes) {}

  Motion trace() const {
    const auto [at, by, worth] = find_shift();
    if (by > 0 && worth >= thresholds::kChance) {
      Motion motion = find_heirs(at, by);
      if (explains(motion, worth)) return motion;
    }
    return find_heirs(0, 0);
  }

 private:
  /// The hash of a row's key, and its place.
  using Keyed = std::pair<std::size_t, int>;

  struct Shift {
    int at = 0;
    int by = 0;
    int worth = 0;
  };

  bool grows(int place, int to) const {
    return old_.has(place) && now_.has(to) && old_(place).ink().grows_into(now_(to).ink());
  }
  /// Beside a short sidebar only one end of a row moves, and the rest of it stands.
  bool has_moved_in_part(int place, int to) const {
    if (place == to || !old_.has(place) || !now_.has(place) || !old_.has(to)) return false;
    const std::string_view from = old_(place).key();
    const std::string_view into = now_(to).key();
    // A row that has come whole from further down has no sidebar in it, however like the last it starts.
    const int below = 2 * place - to;
    const std::string_view left = old_.has(below) && old_(below).has_key_of(now_(place)) ? "" : now_(place).key();
    const auto is_parted = [&](auto moving_end, auto standing_end) {
      const std::size_t moved = moving_end(from, into);
      return moved + standing_end(from, left) >= from.size() &&
             moved + standing_end(into, old_(to).key()) >= into.size();
    };
    return !into.empty() && !old_(to).has_key_of(now_(to)) &&
           (is_parted(shared_start, shared_end) || is_parted(shared_end, shared_start));
  }
  bool is_text(int place) const { return votes_.is_text(old_(place).ink()); }

  /// For each distance, the length of the rows that have moved up by it.
  std::map<int, int> distances() const {
    std::vector<Keyed> arrived;
    arrived.reserve(now_.stirred().size());
    // Most rows are like none that has arrived.
    std::bitset<kSieve> may_have_arrived;
    // Where most rows have changed, a census would cost more than the search.
    bool may_have_moved = 2 * std::ssize(now_.stirred()) > rows_;
    for (const int to : now_.stirred()) {
      if (to >= rows_ || old_(to).has_key_of(now_(to)) || now_(to).key().empty()) continue;
      may_have_arrived.set(arrived.emplace_back(now_(to).ink().key_hash(), to).first % kSieve);
      may_have_moved = may_have_moved || sheet_.keys.at_most(old_, now_(to).ink()) > 0;
    }
    std::ranges::sort(arrived);
    std::map<int, int> worth;
    for (int place = 0; place < rows_ && may_have_moved; ++place) {
      const std::size_t hash = old_(place).ink().key_hash();
      if (!may_have_arrived[hash % kSieve]) continue;
      const auto [first, last] = std::equal_range(arrived.begin(), arrived.end(), std::pair(hash, 0),
                                                  [](const auto& a, const auto& b) { return a.first < b.first; });
      if (first == last || !is_text(place)) continue;
      // A row that comes several times, as code's do, says less about where it went.
      const int share = old_(place).size() / static_cast<int>(std::distance(first, last));
      for (auto each = first; each != last; ++each) worth[place - each->second] += share;
    }
    return worth;
  }

  /// A sidebar starts at the top of the screen, or beneath a title, and a scroll may go on beside it.
  int top_beside_sidebar(int first, int by) const {
    int top = first;
    while (has_moved_in_part(top - 1 + by, top - 1)) --top;
    for (int place = 1; place < top; ++place) {
      if (place >= kHeaderRows || !grows(place, place)) return first;
    }
    return top;
  }

  /// The end of the rows that stand beneath any header, perhaps grown.
  int end_of_standing() const {
    const auto has_changed = [&](int place) { return place >= kHeaderRows && !grows(place, place); };
    const auto changed = std::ranges::find_if(now_.stirred(), has_changed);
    return std::min(changed == now_.stirred().end() ? std::max(now_.count(), kHeaderRows) : *changed, rows_);
  }

  /// The lines of a log are alike too, but they come from the rows beneath.
  bool is_updated(int place) const {
    const Ink& later = now_(place).ink();
    const bool is_like =
        old_(place).restless || old_(place).ink().shape() == later.shape() || is_later_form(sheet_, place, later);
    const auto has_moved_here = [&](const Slot& slot) { return !later.key().empty() && slot.ink().has_key_of(later); };
    return is_like && std::none_of(nth(old_, place + 1), old_.end(), has_moved_here);
  }

  /// Whether the rows from `head` down to a scroll have only been updated, as a status line or a panel of figures is.
  /// On the primary screen, a few rows that scroll beneath such are the tail of some output, in a live area.
  bool is_beneath_panel(int head, int first, int by) const {
    for (int place = head; place < first; ++place) {
      if (!grows(place, place) && !is_updated(place)) return false;
    }
    int end = first + by;
    while (grows(end, end - by)) ++end;
    return view_.is_fullscreen || end - first > thresholds::kFooterRows;
  }

  Shift find_shift() const {
    Shift best;
    const int head = end_of_standing();
    if (head == rows_ && head > 2 * kHeaderRows) return best;
    for (const auto& [by, worth] : distances()) {
      if (worth <= best.worth) continue;
      // A scroll must explain more than a scroll back  would.
      if (by <= 0) {
        best.worth = worth;
        continue;
      }
      int first = 0;
      while (!grows(first + by, first) || old_(first + by).key().empty()) ++first;
      while (grows(first - 1 + by, first - 1)) --first;
      first = top_beside_sidebar(first, by);
      // Beneath standing text, rows also move up when one is taken out. Only a scroll brings new text in below them.
      if ((first <= kHeaderRows || drop_ >= 0) && (first <= head || is_beneath_panel(head, first, by)))
        best = {first, by, worth};
    }
    return best;
  }

  std::vector<Keyed> free_rows(const Motion& motion) const {
    std::vector<Keyed> free;
    free.reserve(motion.stirred.size());
    for (const int to : motion.by > 0 ? places_up_to(now_.count()) : now_.stirred()) {
      if (motion.is_new(to)) free.emplace_back(now_(to).ink().key_hash(), to);
    }
    return free;
  }

  /// The free row with an old row's key that is nearest to where it would be in step; of two, the one beneath.
  int nearest_equal(int place, const Motion& motion, const std::vector<Keyed>& free) const {
    const std::size_t wanted = old_(place).ink().key_hash();
    int nearest = Motion::kLost;
    int least = rows_;
    for (const auto& [hash, to] : free) {
      if (hash != wanted) continue;
      const int distance = std::abs(to - motion.in_step(place));
      if (distance > least || !motion.is_new(to) || !old_(place).has_key_of(now_(to))) continue;
      nearest = to;
      least = distance;
    }
    return nearest;
  }

  /// Pairs the rows that are just as they were, and returns the other old ones.
  std::vector<int> pair_unchanged(Motion& motion) const {
    std::vector<int> orphans;
    orphans.reserve(motion.stirred.size());
    for (const int place : motion.stirred) {
      motion.steps[place] = Motion::kLost - place;
      if (motion.has_left(place) || old_(place).ink().text().empty()) continue;
      const int to = motion.in_step(place);
      if (now_.has(to) && old_(place).row.is_same_row(now_(to).row)) {
        motion.pair(place, to);
      } else {
        orphans.push_back(place);
      }
    }
    return orphans;
  }

  Motion find_heirs(int at, int by) const {
    const bool stirs_all = by > 0 || now_.is_whole();
    Motion motion{at,
                  by,
                  drop_,
                  stirs_all ? places_up_to(rows_) : now_.stirred(),
                  std::vector<int>(rows_),
                  std::vector<char>(now_.count(), stirs_all ? 1 : 0)};
    for (const int to : now_.stirred()) motion.is_free[to] = 1;
    std::vector<int> orphans = pair_unchanged(motion);
    const auto pair_if = [&](int place, int to, auto fits) {
      if (!motion.is_new(to) || !fits(place, to)) return false;
      motion.pair(place, to);
      return true;
    };
    const auto is_grown = std::bind_front(&Tracer::grows, this);
    const auto is_equal = [&](int place, int to) { return old_(place).has_key_of(now_(to)); };
    const auto is_edited = [&](int place, int to) { return is_later_form(sheet_, place, now_(to).ink()); };

    std::erase_if(orphans, [&](int place) { return pair_if(place, motion.in_step(place), is_grown); });
    for (const int place : orphans) {
      const int to = motion.in_step(place);
      if (pair_if(place, to, std::bind_front(&Tracer::has_moved_in_part, this))) motion.sidebar = to + 1;
    }
    std::erase_if(orphans, [&](int place) { return motion.heir(place) != Motion::kLost; });
    std::erase_if(orphans, [&](int place) { return pair_if(place, place + motion.drop, is_grown); });
    if (orphans.empty()) return motion;
    const std::vector<Keyed> free = free_rows(motion);
    std::erase_if(orphans, [&](int place) { return pair_if(place, nearest_equal(place, motion, free), is_equal); });
    std::erase_if(orphans, [&](int place) { return pair_if(place, motion.in_step(place), is_edited); });
    std::erase_if(orphans, [&](int place) { return pair_if(place, place + motion.drop, is_edited); });
    // A command can lose the hint at its right, and move up over its own prompt.
    const auto is_bared = [&](int place, int to) {
      return old_(place).keystrokes > 0 && now_(to).size() > old_(place).keystrokes &&
             old_(place).key().starts_with(now_(to).key());
    };
    for (const int place : orphans) {
      for (int to = place; to >= place - kHeaderRows && !pair_if(place, to, is_bared);) --to;
    }
    return motion;
  }

  /// Code and logs match by chance, so a shift must explain its band, and more of it than standing still does.
  bool explains(const Motion& motion, int worth) const {
    int still = 0;
    int strays = 0;
    for (int place = motion.at; place < rows_; ++place) {
      if (!is_text(place)) continue;
      const int heir = motion.heir(place);
      if (now_.has(place) && old_(place).has_key_of(now_(place))) still += old_(place).size();
      const bool fits =
          heir != Motion::kLost && (heir == motion.in_step(place) || heir == place || heir == place + motion.drop);
      if (!fits && !motion.has_left(place) && !old_(place).restless) strays += old_(place).size();
    }
    return 2 * worth >= still && (worth >= thresholds::kSure || worth >= thresholds::kConflict * strays);
  }

  const Sheet& sheet_;
  const Slots& old_ = sheet_.rows;
  const Revision& now_;
  const View& view_;
  const Votes& votes_;
  const int rows_ = old_.count();
  const int drop_ = now_.inked() - sheet_.screen.end_of_text();
};

}  // namespace

Motion trace(const Sheet& old, const Revision& now, const View& view, const Votes& votes) {
  return Tracer(old, now, view, votes).trace();
}

}  // namespace castdedup::dedup
