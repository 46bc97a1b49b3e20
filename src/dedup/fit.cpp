#include "dedup/fit.hpp"

#include <algorithm>
#include <unordered_set>

#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

class Fitter {
 public:
  Fitter(Scroll& scroll, const Band& band) : scroll_(scroll), band_(band), reach_(2 * band.texts.size()) {}

  Fit find() {
    Fit best = attempt(window(band_.scrolled < 0 ? reach_ : 0, band_.scrolled > 0));
    // The terminal has said where the text went, or too little has changed for it to have gone anywhere.
    if (band_.scrolled != 0 || keyed_rows(band_, {0, band_.texts.size()}) < thresholds::kScrolledRows) return best;
    if (best.alignment.matched > 0 && keyed_rows(band_, best.alignment.gaps.front().new_lines) == 0) return best;
    improve(best, attempt(window(reach_, true)));
    if (best.alignment.matched * 2 >= KeyText(band_.texts).chars().size()) return best;
    if (const auto landmark = scroll_.find(band_.texts)) {
      Scroll::Positions around = scroll_.hidden_before(*landmark, reach_);
      around.push_back(*landmark);
      for (const auto position : scroll_.hidden_after(*landmark, reach_)) around.push_back(position);
      improve(best, attempt(std::move(around)));
    }
    return best;
  }

 private:
  static void improve(Fit& best, Fit other) {
    if (other.alignment.matched > best.alignment.matched) best = std::move(other);
  }

  /// The band's entries, each with what is hidden after it and up to `before` entries hidden before it.
  Scroll::Positions window(std::size_t before, bool from_above) {
    Scroll::Positions positions;
    std::unordered_set<const Scroll::Entry*> taken;
    const auto take = [&](const Scroll::Positions& more) {
      for (const auto position : more) {
        if (taken.insert(&*position).second) positions.push_back(position);
      }
    };
    if (from_above && band_.above) take(scroll_.hidden_after(*band_.above, reach_));
    for (const auto entry : band_.entries) {
      Scroll::Positions hidden = scroll_.hidden_before(entry, reach_);
      const auto uncovered = std::find_if(hidden.rbegin(), hidden.rend(), [](auto position) { return !position->covered; });
      if (before == 0) hidden.erase(hidden.begin(), uncovered.base());
      take(hidden);
      take({entry});
      take(scroll_.hidden_after(entry, reach_));
    }
    if (band_.scrolled < 0 && band_.below) take(scroll_.hidden_before(*band_.below, before));
    return positions;
  }

  Fit attempt(Scroll::Positions window) const {
    Texts texts;
    for (const auto position : window) texts.push_back(position->text());
    Fit fit{std::move(window), align(texts, band_.texts)};
    return is_plausible(fit) ? std::move(fit) : Fit{{}, align({}, band_.texts)};
  }

  /// Text that has moved takes its neighbours with it. Where it has other neighbours now, it is other text.
  bool is_plausible(const Fit& fit) const {
    int in_place = 0;
    int moved = 0;
    for (std::size_t i = 0; i < fit.window.size(); ++i) {
      const Alignment::Fate& fate = fit.alignment.fates[i];
      if (fate.shown > 0) ++(fit.window[i]->place == band_.rows.begin + *fate.successor ? in_place : moved);
    }
    int conflict = 0;
    for (const Alignment::Gap& gap : fit.alignment.gaps) {
      int old_rows = 0;
      for (std::size_t i = gap.old_lines.begin; i < gap.old_lines.end; ++i) {
        const Scroll::Entry& entry = *fit.window[i];
        if (fit.alignment.fates[i].key_length > 0 && (!entry.place || entry.settled || entry.paged)) ++old_rows;
      }
      // Where text has come back, an empty stretch of screen contradicts the text that should follow it.
      const bool after_return = gap.old_lines.begin > 0 && !fit.window[gap.old_lines.begin - 1]->place;
      const int spare_rows = after_return ? static_cast<int>(gap.new_lines.size()) - static_cast<int>(thresholds::kFooterRows) : 0;
      conflict += std::min(old_rows, std::max(keyed_rows(band_, gap.new_lines), spare_rows));
    }
    const int allowed = std::min(moved, static_cast<int>(thresholds::kEditedLines));
    return moved == 0 || conflict <= allowed + thresholds::kChanceConflict * (moved + in_place);
  }

  Scroll& scroll_;
  const Band& band_;
  std::size_t reach_;
};

}  // namespace

int keyed_rows(const Band& band, LineRange range) {
  const auto first = band.texts.begin() + static_cast<std::ptrdiff_t>(range.begin);
  return static_cast<int>(std::count_if(first, first + static_cast<std::ptrdiff_t>(range.size()), has_key));
}

Fit find_fit(Scroll& scroll, const Band& band) {
  return Fitter(scroll, band).find();
}

}  // namespace castdedup
