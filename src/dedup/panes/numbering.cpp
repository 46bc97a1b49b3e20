#include "dedup/panes/numbering.hpp"

#include <algorithm>
#include <cstdlib>
#include <unordered_map>
#include <utility>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// Code has a line of its own in this many, whatever its blank lines and braces.
constexpr int kRowsPerOwnText = 4;

struct NumberedRow {
  int place = 0;
  int number = 0;
  std::string_view key;
};
using NumberedRows = std::vector<NumberedRow>;

/// The rows whose number is one from the last.
int count_steps(const NumberedRows& rows) {
  int steps = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) steps += std::abs(rows[i].number - rows[i - 1].number) == 1 ? 1 : 0;
  return steps;
}

/// A table's figures follow each other only by chance. The cursor's line may have a number of another kind, which
/// costs two steps.
bool are_lines(const NumberedRows& rows) {
  const int steps = count_steps(rows);
  return steps > 0 && steps + 2 >= thresholds::kMost * static_cast<double>(rows.size());
}

NumberedRows numbered_rows(const ViewRows& rows) {
  NumberedRows numbered;
  for (int place = 0; place < std::ssize(rows); ++place) {
    const Ink& ink = *rows[place].ink;
    if (const auto number = ink.number()) numbered.push_back({place, *number, ink.unnumbered()->key()});
  }
  // A message at the foot may start with a count.
  const bool is_message = are_lines(numbered) && numbered.back().place + 2 >= std::ssize(rows) &&
                          std::abs(numbered.back().number - numbered.end()[-2].number) != 1;
  if (is_message) numbered.pop_back();
  return numbered;
}

/// Whether they count down to the cursor, or up from a line of its own number. A list counts down to its selection.
bool count_from_cursor(const NumberedRows& rows, const View& view) {
  const auto has_cursor = [&](const NumberedRow& row) { return view.cursor && view.cursor->row == row.place; };
  for (auto row = rows.begin(); rows.end() - row > 2; ++row) {
    const bool is_origin = has_cursor(row[2]) || (view.hides_cursor && row[2].number == 0);
    if (row[0].number == 2 && row[1].number == 1 && is_origin) return true;
    if (has_cursor(row[0]) && row[0].number != 0 && row[1].number == 1 && row[2].number == 2) return true;
  }
  return false;
}

/// The row of each text, or null if it has several.
std::unordered_map<std::string_view, const NumberedRow*> rows_by_key(const NumberedRows& rows) {
  std::unordered_map<std::string_view, const NumberedRow*> by_key;
  for (const NumberedRow& row : rows) {
    if (row.key.empty()) continue;
    const auto [entry, is_first] = by_key.try_emplace(row.key, &row);
    if (!is_first) entry->second = nullptr;
  }
  return by_key;
}

/// Whether lines that come once have other numbers: several while all text stands, or nearby ones while the numbers
/// have hardly moved. Another file has some of the same lines too, but more that are new; and another ranking has them
/// in another order.
bool are_renumbered(const NumberedRows& before, const NumberedRows& after) {
  const auto olds = rows_by_key(before);
  const auto news = rows_by_key(after);
  int renumbered = 0;
  int shifted = 0;
  int last_place = -1;
  for (const NumberedRow& row : after) {
    const auto old = olds.find(row.key);
    if (old == olds.end() || old->second == nullptr || news.at(row.key) == nullptr) continue;
    if (std::exchange(last_place, old->second->place) > old->second->place) return false;
    const int distance = std::abs(row.number - old->second->number);
    renumbered += distance > 0 ? 1 : 0;
    shifted += distance > 0 && distance <= std::ssize(after) / 2 ? 1 : 0;
  }
  if (std::ranges::equal(before, after, {}, &NumberedRow::key, &NumberedRow::key) && renumbered >= thresholds::kSeveral)
    return true;
  const auto is_new = [&](const auto& entry) { return !olds.contains(entry.first); };
  return std::abs(after.back().number - before.back().number) <= thresholds::kSeveral && shifted > 0 &&
         shifted >= std::ranges::count_if(news, is_new);
}

/// Otherwise their numbers are all that tells the lines apart.
bool differ_in_text(const NumberedRows& rows) {
  const auto comes_once = [](const auto& entry) { return entry.second != nullptr; };
  return kRowsPerOwnText * std::ranges::count_if(rows_by_key(rows), comes_once) >= std::ssize(rows);
}

}  // namespace

void Numbering::judge(const View& view) {
  const ViewRows last = std::exchange(last_, view.rows);
  // A key changes its line, and a status line.
  const std::vector<int> changed = view.rows.changed_since(last);
  const auto has_number = [&](int place) { return view.ink(place).number().has_value(); };
  if (is_renumbered_ ? changed.size() <= 2 : std::ranges::count_if(changed, has_number) < 2) return;
  const NumberedRows after = numbered_rows(view.rows);
  if (!is_proven_ && are_lines(after)) {
    const NumberedRows before = numbered_rows(last);
    is_proven_ = count_from_cursor(after, view) || (are_lines(before) && are_renumbered(before, after));
  }
  is_renumbered_ = is_proven_ && count_steps(after) > 0 && differ_in_text(after);
}

void Numbering::see(View& view) {
  if (!view.is_fullscreen) return;
  judge(view);
  // A shell's next program need be no editor.
  if (view.prompt_row) is_proven_ = is_renumbered_ = false;
  if (!is_renumbered_) return;
  view.is_renumbered = true;
  if (numbered_.size() != view.rows.size()) unnumbered_ = ViewRows(view.rows.size());
  for (const int place : view.rows.touched_since(numbered_)) unnumbered_.set(place, view.rows[place].unnumbered());
  numbered_ = std::exchange(view.rows, unnumbered_);
  for (GoneRow& gone : view.gone) gone.row = gone.row.unnumbered();
}

}  // namespace castdedup::dedup
