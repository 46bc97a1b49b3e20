#include "dedup/ledger/debts.hpp"

#include <algorithm>

#include "dedup/key.hpp"
#include "dedup/ledger/search.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {

void Debts::owe(const Line& line, std::string_view part, Time stood, Time now, Cuts cuts) {
  if (!are_noted_ || !has_words(part)) return;
  std::string key = key_of(part);
  const auto known = keys_.find(hash_of(key));
  if (known != keys_.end() && known->second != now) return;
  // A symbol that stood for a second is no spinner's.
  const bool has_stood = stood >= thresholds::kStood;
  std::string shape = has_stood ? marked_shape_of(part) : shape_of(part);
  const bool is_new_shape = shapes_.insert(hash_of(shape)).second;
  const bool may_be_tick = stood < thresholds::kRead;
  if (may_be_tick && !is_new_shape) return;
  if (!may_be_tick) keys_.emplace(hash_of(key), now);
  debts_.push_back(
      {line.start(trimmed(line.text()).size()), std::move(key), may_be_tick ? shape : "", now, has_stood, cuts});
}

void Debts::list(const ShownLine& line, Time now) {
  if (are_noted_ && keys_.emplace(~hash_of(key_of(line.text())), now).second)
    debts_.push_back({line.line, {}, {}, now});
}

void Debts::count_frame(Moment shown, Time now) {
  if (!are_noted_) return;
  if (runs_.empty() || runs_.back().superseded.frames->end_time + thresholds::kStood < shown.time) {
    runs_.push_back({{.time = shown.time, .frames = FrameRun{}}, shown});
  }
  Superseded& run = runs_.back().superseded;
  ++run.frames->count;
  run.time = std::min(run.time, shown.time);
  run.frames->end_time = std::max(run.frames->end_time, now);
}

std::vector<bool> Debts::paid_by(const ShownLines& lines) const {
  std::vector<Wanted> wanted;
  // A row that stays whole pays for its parts.
  for (const Debt& debt : debts_)
    wanted.push_back({{debt.key, debt.key.empty() ? "" : key_of(debt.line.text())}, debt.cuts});
  std::vector<bool> paid = find_in(lines, wanted, key_of);
  for (const bool has_stood : {false, true}) {
    for (std::size_t i = 0; i < debts_.size(); ++i)
      wanted[i] = {{paid[i] || debts_[i].has_stood != has_stood ? "" : debts_[i].shape}, debts_[i].cuts};
    const std::vector<bool> ticked = find_in(lines, wanted, has_stood ? marked_shape_of : shape_of);
    for (std::size_t i = 0; i < debts_.size(); ++i) paid[i] = paid[i] || ticked[i];
  }
  return paid;
}

std::vector<Debts::Entry> Debts::settle(const ShownLines& lines) && {
  std::stable_sort(debts_.begin(), debts_.end(), [](const Debt& a, const Debt& b) { return a.time < b.time; });
  const std::vector<bool> paid = paid_by(lines);

  // Each wording is listed when it first went. The watch owes a screen's rows before the ledger owes their whole page.
  std::unordered_map<std::size_t, std::size_t> chosen;
  for (std::size_t i = 0; i < debts_.size(); ++i) {
    if (paid[i]) continue;
    std::size_t& choice = chosen.try_emplace(hash_of(key_of(debts_[i].line.text())), i).first->second;
    if (debts_[choice].time == debts_[i].time) choice = i;
  }
  std::vector<Entry> entries;
  for (std::size_t i = 0; i < debts_.size(); ++i) {
    Debt& debt = debts_[i];
    if (paid[i] || chosen[hash_of(key_of(debt.line.text()))] != i) continue;
    if (entries.empty() || entries.back().superseded.time != debt.time)
      entries.push_back({{.time = debt.time}, debt.line.shown});
    entries.back().superseded.lines.push_back(std::move(debt.line));
  }
  entries.insert(entries.end(), runs_.begin(), runs_.end());
  return entries;
}

}  // namespace castdedup::dedup
