#include "dedup/fullscreen/fit.hpp"

#include <algorithm>
#include <unordered_set>

#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

class Fitter {
 public:
  Fitter(Scroll& scroll, const Band& band)
      : scroll_(scroll), band_(band), texts_(band.texts), reach_(2 * band.texts.size()) {
    // A heading at the top that is cut short must not take the place of the row that it quotes.
    for (std::size_t row = 0; row < texts_.size() && band.rows.begin + row < thresholds::kEdgeRows; ++row) {
      const auto is_same = [&](auto entry) { return entry->text() == texts_[row]; };
      if (texts_[row].ends_with("…") && std::none_of(band.entries.begin(), band.entries.end(), is_same))
        texts_[row] = "…";
    }
  }

  Fit find() {
    Fit fit = nearest();
    if (!is_sparse_return(fit)) return fit;
    Fit afresh = attempt(window(0, false));
    for (std::size_t row = 0; row < band_.texts.size(); ++row) {
      const auto origin = fit.alignment.origins[row];
      if (origin && !fit.window[*origin]->place && has_key(band_.texts[row])) afresh.copies.insert(row);
    }
    return afresh;
  }

 private:
  /// A mostly empty screen that was seen before, such as a banner, is a new start and not a place in the old text.
  bool is_sparse_return(const Fit& fit) const {
    const auto empty_rows = static_cast<std::size_t>(std::count(band_.texts.begin(), band_.texts.end(), ""));
    return first_returned(fit) && band_.scrolled == 0 && !band_.resized && empty_rows * 2 > band_.texts.size();
  }

  Fit nearest() {
    Fit best = attempt(window(band_.scrolled < 0 ? reach_ : 0, band_.scrolled > 0));
    // Too little has changed for the text to have gone anywhere, or the terminal has said where it went.
    const bool scrolled_on = band_.scrolled > 0 && !(band_.above && !scroll_.hidden_after(*band_.above, 1).empty());
    if (keyed_rows(band_, {0, band_.texts.size()}) < thresholds::kScrolledRows || scrolled_on) return best;
    const bool goes_on = best.alignment.matched > 0 && keyed_rows(band_, best.alignment.gaps.front().new_lines) == 0;
    if (!goes_on && band_.scrolled == 0) {
      improve(best, attempt(last_entries()));
      improve(best, attempt(window(reach_, true)));
    }
    // A jump can land at the edge of the window, or beyond it.
    const std::size_t total = KeyText(band_.texts).chars().size();
    if (const auto returned = first_returned(best); returned && best.alignment.matched < total) {
      improve(best, attempt(around(*returned)));
    } else if (const auto landmark =
                   goes_on || best.alignment.matched * 2 >= total ? std::nullopt : scroll_.find(band_.texts)) {
      improve(best, attempt(around(*landmark)));
    }
    return best;
  }

  /// The first entry that a fit brings back into view from where it had scrolled to.
  static std::optional<Scroll::Position> first_returned(const Fit& fit) {
    for (const auto& origin : fit.alignment.origins) {
      if (origin && !fit.window[*origin]->place && !fit.window[*origin]->covered_at) return fit.window[*origin];
    }
    return std::nullopt;
  }

  Scroll::Positions around(Scroll::Position entry) {
    Scroll::Positions positions = scroll_.hidden_before(entry, reach_);
    positions.push_back(entry);
    for (const auto position : scroll_.hidden_after(entry, reach_)) positions.push_back(position);
    return positions;
  }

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
      const auto uncovered =
          std::find_if(hidden.rbegin(), hidden.rend(), [](auto position) { return !position->covered_at; });
      if (before == 0) hidden.erase(hidden.begin(), uncovered.base());
      take(hidden);
      take({entry});
      take(scroll_.hidden_after(entry, reach_));
    }
    if (band_.scrolled < 0 && band_.below) take(scroll_.hidden_before(*band_.below, before));
    return positions;
  }

  /// A pager repeats the last few rows of a page, which a longer chance match further up would hide.
  Scroll::Positions last_entries() const {
    const std::size_t count = std::min(band_.entries.size(), thresholds::kEdgeRows + 1);
    return {band_.entries.end() - static_cast<std::ptrdiff_t>(count), band_.entries.end()};
  }

  Fit attempt(Scroll::Positions window) const {
    Texts texts;
    for (const auto position : window) texts.push_back(position->text());
    Fit fit{std::move(window), align(texts, texts_)};
    return is_plausible(fit) ? std::move(fit) : Fit{{}, align({}, band_.texts)};
  }

  /// Text that has moved takes its neighbours with it. Where it has other neighbours now, it is other text.
  bool is_plausible(const Fit& fit) const {
    int in_place = 0;
    int moved = 0;
    int altered = 0;
    for (std::size_t i = 0; i < fit.window.size(); ++i) {
      const Alignment::Fate& fate = fit.alignment.fates[i];
      if (fate.shown == 0) continue;
      const std::size_t row = band_.rows.begin + *fate.successor;
      const std::string key = key_of(band_.texts[*fate.successor]);
      const bool grew =
          !band_.resized && key.size() > fate.key_length && key.starts_with(key_of(fit.window[i]->text()));
      if (!fate.copied() || grew) {
        ++altered;
        continue;
      }
      ++(fit.window[i]->place == row || fit.window[i]->covered_at == row ? in_place : moved);
    }
    // The lines of a log or a table share long stretches without being the same.
    if (altered > std::max(moved + in_place, static_cast<int>(thresholds::kEditedLines))) return false;
    const bool much_is_new = keyed_rows(band_, {0, band_.texts.size()}) - altered >= thresholds::kScrolledRows;
    if (altered > 0 && moved + in_place == 0 && much_is_new) return false;
    int conflict = 0;
    for (const Alignment::Gap& gap : fit.alignment.gaps) {
      int old_rows = 0;
      for (std::size_t i = gap.old_lines.begin; i < gap.old_lines.end; ++i) {
        const Scroll::Entry& entry = *fit.window[i];
        if (fit.alignment.fates[i].key_length > 0 && (!entry.place || entry.settled || entry.paged)) ++old_rows;
      }
      conflict += std::min(old_rows, keyed_rows(band_, gap.new_lines));
    }
    const int allowed = std::min(moved + in_place, static_cast<int>(thresholds::kEditedLines));
    return (moved == 0 && in_place >= thresholds::kScrolledRows) ||
           conflict <= allowed + thresholds::kChanceConflict * (moved + in_place);
  }

  Scroll& scroll_;
  const Band& band_;
  Texts texts_;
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
