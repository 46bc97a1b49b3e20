#include "dedup/panes/panning.hpp"

#include <utility>

#include "dedup/ledger/watch.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

bool loses_parts(const Panorama& old, const Panorama& next) {
  for (int place = 0; place < std::ssize(old.whole); ++place) {
    if (old.is_joined(place) && !next.is_joined(place) && !old.whole[place].ink->grows_into(*next.whole[place].ink))
      return true;
  }
  return false;
}

}  // namespace

void Panning::see(View& view, Debts& debts) {
  if (!view.is_fullscreen) return;
  if (joined_) owe_if_cleared(*joined_, view, debts);
  const bool is_resized = std::exchange(size_, view.size) != view.size;
  std::optional<Panorama> next = is_resized ? std::nullopt : follow_pan(last_, view, joined_.has_value());
  // A screen that has just been cleared may be on its way to the next part.
  if (!next && !is_resized && view.cleared && view.until - view.since < thresholds::kGlimpse) return;
  const bool was_joining = joined_.has_value();
  joined_ = next ? std::optional(view.as_it_stands()) : std::nullopt;
  if (!next) next = {view.rows, view.rows, view.cursor};
  view.leaves_pan = was_joining && !is_resized && loses_parts(last_, *next);
  last_ = *std::move(next);
  view.rows = last_.whole;
  view.is_joined = joined_.has_value();
}

}  // namespace castdedup::dedup
