#include "dedup/pages/hidden_rows.hpp"

#include <algorithm>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// Another page has a short row in the same place by chance, so most of the group's text must be back.
void give_back_group(HiddenRows::Group& group, Slots& rows) {
  const auto is_back = [&](const HiddenRows::Row& row) {
    return rows.has(row.place) && rows(row.place).has_key_of(row.slot);
  };
  int lead = 0;
  for (const HiddenRows::Row& row : group) lead += is_back(row) ? row.slot.size() : -row.slot.size();
  if (lead <= 0) return;
  for (const HiddenRows::Row& row : group) {
    if (!is_back(row)) continue;
    Slot& slot = rows(row.place);
    slot.row.written = row.slot.row.written;
    slot.since = row.slot.since;
    slot.is_in_editor = true;
  }
  std::erase_if(group, is_back);
}

}  // namespace

void HiddenRows::add(const Slots& rows, const std::vector<int>& places) {
  if (places.empty()) return;
  Group& group = groups_.emplace_back();
  for (const int place : places) group.push_back({place, rows(place)});
}

void HiddenRows::give_back(Slots& rows) {
  // To look at them all would take ever longer.
  const auto latest = groups_.end() - std::min<std::ptrdiff_t>(std::ssize(groups_), thresholds::kDozens);
  std::for_each(latest, groups_.end(), [&](Group& group) { give_back_group(group, rows); });
  groups_.erase(std::remove_if(latest, groups_.end(), [](const Group& group) { return group.empty(); }), groups_.end());
}

}  // namespace castdedup::dedup
