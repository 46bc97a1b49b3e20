#include "dedup/ledger/watch.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// In busy output only one view in this time is looked at; the times that follow from that err on the long side.
constexpr Time kLookEvery = thresholds::kStood / 4;

}  // namespace

void Watch::see(const View& view) {
  if (rows_.empty()) looked_until_ = view.since;
  for (auto gone = view.gone.begin(); gone != view.gone.end() && scrolled_out_.size() < rows_.size(); ++gone)
    scrolled_out_.push_back(gone->row.ink);
  latest_ = view.rows;
  latest_time_ = view.moment.time;
  latest_until_ = view.until;
  if (rows_.empty() || view.until - looked_until_ >= kLookEvery) look();
}

void Watch::see_only(const View& view, std::initializer_list<Region> parts) {
  if (!debts_.are_noted()) return;
  if (view.cleared || view.wiped) finish();
  View own = view.as_it_stands();
  own.rows = ViewRows(std::transform_reduce(parts.begin(), parts.end(), 0, std::plus(), std::mem_fn(&Region::height)));
  std::size_t place = 0;
  for (const Region part : parts) {
    for (const ViewRow& row : view.rows.part(part.top, part.bottom)) own.rows.set(place++, ViewRow(row));
  }
  see(own);
}

/// A pane that ends may go on as another, so all that it shows then is owed.
void Watch::finish() {
  look();
  for (std::size_t place = 0; place < rows_.size(); ++place) count(rows_, place, -1);
  close(latest_until_, Time{0});
  latest_ = rows_ = {};
}

void Watch::look() {
  const ViewRows& rows = latest_;
  for (const int place : rows.changed_since(rows_)) {
    count(rows, place, 1);
    if (place < std::ssize(rows_)) count(rows_, place, -1);
  }
  for (std::size_t place = rows.size(); place < rows_.size(); ++place) count(rows_, place, -1);
  close(latest_time_, thresholds::kStood);
  rows_ = rows;
  scrolled_out_.clear();
  looked_until_ = latest_until_;
}

void Watch::count(const ViewRows& rows, std::size_t place, int step) {
  const ViewRow& row = rows[place];
  const auto count_as = [&](std::size_t identity, const RowText::Part& part, bool is_exact) {
    Standing& standing = standing_[identity];
    if (!standing.ink)
      standing = {.shown = row.written, .since = looked_until_, .is_exact = is_exact, .order = ++order_};
    if (step > 0) {
      standing.ink = row.ink;
      standing.part = part.text;
      standing.cuts = {place > 0 && rows[place - 1].wrapped && part.starts_row, row.wrapped && part.ends_row};
    }
    if ((standing.rows += step) == 0) fallen_.push_back(identity);
  };
  if (row.ink->key().empty()) return;
  count_as(row.ink->key_hash(), {.text = row.ink->text(), .starts_row = true, .ends_row = true}, true);
  for (const RowText::Part& part : row.ink->facts().parts()) {
    if (part.text.size() < row.ink->text().size()) count_as(part.key_hash, part, true);
    count_as(~part.shape_hash, part, false);
  }
}

void Watch::close(Time now, Time least) {
  std::vector<Standing> ended;
  for (const std::size_t identity : std::exchange(fallen_, {})) {
    const auto entry = standing_.find(identity);
    if (entry == standing_.end() || entry->second.rows > 0) continue;
    const Standing& standing = entry->second;
    // By its text: a row that came from the reprint cache has another ink.
    const auto is_its_row = [&](const SharedInk& ink) { return ink->text() == standing.ink->text(); };
    if (now - standing.since >= least && std::ranges::none_of(scrolled_out_, is_its_row)) ended.push_back(standing);
    standing_.erase(entry);
  }
  std::sort(ended.begin(), ended.end(), [](const Standing& a, const Standing& b) { return a.order < b.order; });
  for (const Standing& standing : ended) {
    Line line = standing.ink->line();
    line.shown = standing.shown;
    debts_.owe(line, standing.part,
               !standing.is_exact ? Time{}
               : least == Time{0} ? Time::max()
                                  : now - standing.since,
               now, standing.cuts);
  }
}

void owe_if_cleared(const View& aside, const View& next, Debts& debts) {
  if (!next.cleared && !next.wiped) return;
  // Only a program that clears all the time has ticks.
  const Time stood = next.wiped ? aside.until - aside.since : Time::max();
  for (const ViewRow& row : aside.rows) debts.owe(row.dated_line(), row.ink->text(), stood, aside.until);
}

}  // namespace castdedup::dedup
