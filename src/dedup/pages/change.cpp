#include "dedup/pages/change.hpp"

#include "dedup/pages/rows.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {

bool Change::stands(int place) const {
  const int heir = motion.heir(place);
  return heir != Motion::kLost && heir == motion.in_step(place) &&
         old.rows(place).own_ink().grows_into(heir_ink(place));
}

bool Change::replaces(int place, Time stood) const {
  if (motion.heir(place) == Motion::kLost) return !motion.has_left(place);
  const Ink& before = old.rows(place).own_ink();
  const Ink& after = heir_ink(place);
  return age(place) >= stood && !before.grows_into(after) && !after.shape().starts_with(before.shape());
}

bool Change::is_live(int place) const {
  const Slot& slot = old.rows(place);
  return (slot.restless && age(place) < thresholds::kRead) || (slot.was_pushed && !slot.firm) || slot.is_menu ||
         (slot.follows_restless && age(place) < thresholds::kGlimpse) ||
         (old.is_at_cursor(place) && !(slot.firm && old.is_in_mid_paint));
}

bool Change::is_at_rest(int place) const {
  return age(place) >= thresholds::kStood && !is_live(place) && !is_status_bar(old.rows, place);
}

int Change::text_above(int place) const {
  int above = place - 1;
  while (above >= 0 && !is_text(above)) --above;
  return above;
}

}  // namespace castdedup::dedup
