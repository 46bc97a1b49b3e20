#include "dedup/pages/records.hpp"

#include <algorithm>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// Whether a row is like no other, and has changed as a clock does.
bool ticks(const Change& change, int place) {
  const Ink& before = change.old.rows(place).ink();
  const Ink& after = change.heir_ink(place);
  const auto is_like = [&](const Slot& other) { return other.ink().shape_hash() == before.shape_hash(); };
  return before.shape() == after.shape() &&
         std::max(before.words().size(), after.words().size()) <=
             shared_ends(before.words(), after.words()) + thresholds::kClockFigures &&
         std::ranges::count_if(change.old.rows, is_like) == 1;
}

}  // namespace

bool Rewriting::takes(int place) {
  const auto& [old, view, votes, now, motion] = change_;
  const Slot& slot = old.rows(place);
  const int to = motion.in_step(place);
  if (!view.is_fullscreen || change_.age(place) < thresholds::kStood || slot.is_menu || slot.was_pushed ||
      old.is_at_cursor(place) || !change_.replaces(place, Time{}) || !now.has(to) || now(to).key().empty())
    return false;
  const std::vector<std::string_view> words = letter_runs(slot.ink().text());
  const std::vector<std::string_view> later = letter_runs(now(to).ink().text());
  const bool keeps_label =
      !words.empty() && !later.empty() && words.front() == later.front() && count(words.front()) == 1;
  return !keeps_label && std::ranges::any_of(words, [&](std::string_view word) { return count(word) == 0; });
}

int Rewriting::count(std::string_view word) {
  if (counts_.empty()) {
    for (int row = 0; row < change_.now.count(); ++row) {
      for (const std::string_view each : letter_runs(change_.now(row).ink().text())) ++counts_[each];
    }
  }
  return counts_[word];
}

bool alters_scrolled_text(const Change& change) {
  const Motion& motion = change.motion;
  if (!change.view.is_fullscreen || !change.has_scrolled()) return false;
  const auto is_in_step = [&](int place) {
    return place >= std::max(motion.at, motion.sidebar) + motion.by && motion.heir(place) == motion.in_step(place);
  };
  const auto is_intact = [&](int place) { return is_in_step(place) && change.is_text(place) && change.stands(place); };
  const auto is_altered = [&](int place) {
    return !is_intact(place) && change.is_text(place) && change.is_at_rest(place) &&
           (is_in_step(place) ? !ticks(change, place) : motion.heir(place) == Motion::kLost);
  };
  const auto first = std::ranges::find_if(motion.stirred, is_intact);
  const auto end = std::find_if(motion.stirred.rbegin(), std::make_reverse_iterator(first), is_intact).base();
  return std::count_if(first, end, is_altered) >= 2;
}

}  // namespace castdedup::dedup
