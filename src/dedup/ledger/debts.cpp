#include "dedup/ledger/debts.hpp"

#include <algorithm>

#include "dedup/key.hpp"
#include "dedup/ledger/search.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {

void Debts::owe(const Line& line, std::string_view part, Time stood, Time now) {
  if (!has_words(part)) return;
  std::string key = key_of(part);
  if (keys_.contains(hash_of(key))) return;
  std::string shape = shape_of(part);
  const bool is_new_shape = shapes_.insert(hash_of(shape)).second;
  const bool may_be_tick = stood < thresholds::kRead;
  if (may_be_tick && !is_new_shape) return;
  if (!may_be_tick) keys_.insert(hash_of(key));
  debts_.push_back({slice_bytes(line, 0, trimmed(line.text()).size()), std::move(key), may_be_tick ? shape : "", now});
}

void Debts::list(const ShownLine& line, Time now) {
  if (keys_.insert(~hash_of(key_of(line.text()))).second) debts_.push_back({line.line, {}, {}, now});
}

void Debts::count_frame(Moment shown, Time now) {
  if (runs_.empty() || runs_.back().superseded.frames->end_time + thresholds::kStood < shown.time ||
      now < runs_.back().superseded.time) {
    runs_.push_back({{.time = shown.time, .frames = FrameRun{}}, shown});
  }
  Superseded& run = runs_.back().superseded;
  ++run.frames->count;
  run.time = std::min(run.time, shown.time);
  run.frames->end_time = std::max(run.frames->end_time, now);
}

std::vector<Debts::Entry> Debts::settle(const ShownLines& lines) && {
  std::vector<std::string_view> keys;
  std::vector<std::string_view> shapes;
  std::stable_sort(debts_.begin(), debts_.end(), [](const Debt& a, const Debt& b) { return a.time < b.time; });
  for (const Debt& debt : debts_) {
    keys.emplace_back(debt.key);
    shapes.emplace_back(debt.shape);
  }
  // A row that stays whole pays for its parts.
  std::vector<std::string> rows;
  for (const Debt& debt : debts_) rows.push_back(debt.key.empty() ? "" : key_of(debt.line.text()));
  keys.insert(keys.end(), rows.begin(), rows.end());
  std::vector<bool> copied = find_in(lines, keys, key_of);
  for (std::size_t i = 0; i < debts_.size(); ++i) copied[i] = copied[i] || copied[debts_.size() + i];
  for (std::size_t i = 0; i < debts_.size(); ++i) shapes[i] = copied[i] ? "" : shapes[i];
  const std::vector<bool> ticked = find_in(lines, shapes, shape_of);

  std::vector<Entry> entries;
  std::unordered_set<std::size_t> listed;
  for (std::size_t i = 0; i < debts_.size(); ++i) {
    Debt& debt = debts_[i];
    if (copied[i] || ticked[i] || !listed.insert(hash_of(key_of(debt.line.text()))).second) continue;
    if (entries.empty() || entries.back().superseded.time != debt.time)
      entries.push_back({{.time = debt.time}, debt.line.shown});
    entries.back().superseded.lines.push_back(std::move(debt.line));
  }
  entries.insert(entries.end(), runs_.begin(), runs_.end());
  return entries;
}

}  // namespace castdedup
