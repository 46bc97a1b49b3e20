#include "dedup/panes/numbering.hpp"

#include <algorithm>
#include <cstdlib>
#include <unordered_map>
#include <utility>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

struct NumberedRow {
  int place = 0;
  int number = 0;
  std::string_view key;
};
using NumberedRows = std::vector<NumberedRow>;

NumberedRows numbered_rows(const ViewRows& rows) {
  NumberedRows numbered;
  for (int place = 0; place < std::ssize(rows); ++place) {
    const Ink& ink = *rows[place].ink;
    if (const auto number = ink.number()) numbered.push_back({place, *number, ink.unnumbered()->key()});
  }
  return numbered;
}

/// The rows whose number is one from the last.
int count_steps(const NumberedRows& rows) {
  int steps = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) steps += std::abs(rows[i].number - rows[i - 1].number) == 1 ? 1 : 0;
  return steps;
}

/// A table's figures follow each other only by chance. The cursor's line may have a number of another kind.
bool are_lines(const NumberedRows& rows) {
  const int steps = count_steps(rows);
  return steps > 0 && steps + 2 >= thresholds::kMost * static_cast<double>(rows.size());
}

/// Whether they count down to the cursor, or up from it. A list hides the cursor, and counts down to its selection.
bool count_from_cursor(const NumberedRows& rows, const View& view) {
  const auto has_cursor = [&](const NumberedRow& row) { return view.cursor && view.cursor->row == row.place; };
  for (auto row = rows.begin(); rows.end() - row > 2; ++row) {
    if (row[0].number == 2 && row[1].number == 1 && (has_cursor(row[2]) || view.hides_cursor)) return true;
    if (has_cursor(row[0]) && row[1].number == 1 && row[2].number == 2) return true;
  }
  return false;
}

/// The number of each text, or none if it has several.
std::unordered_map<std::string_view, std::optional<int>> numbers_by_key(const NumberedRows& rows) {
  std::unordered_map<std::string_view, std::optional<int>> numbers;
  for (const NumberedRow& row : rows) {
    if (row.key.empty()) continue;
    const auto [entry, is_first] = numbers.try_emplace(row.key, row.number);
    if (!is_first) entry->second.reset();
  }
  return numbers;
}

/// Whether lines that come once have other numbers: several while all text stands, or nearby ones while the numbers
/// have hardly moved. Another file has some of the same lines too, but more that are new.
bool are_renumbered(const NumberedRows& before, const NumberedRows& after) {
  const auto old_numbers = numbers_by_key(before);
  int renumbered = 0;
  int shifted = 0;
  int news = 0;
  for (const auto& [key, number] : numbers_by_key(after)) {
    const auto old = old_numbers.find(key);
    if (old == old_numbers.end()) {
      ++news;
    } else if (number && old->second && number != old->second) {
      ++renumbered;
      shifted += std::abs(*number - *old->second) <= std::ssize(after) / 2 ? 1 : 0;
    }
  }
  if (std::ranges::equal(before, after, {}, &NumberedRow::key, &NumberedRow::key) && renumbered >= thresholds::kSeveral)
    return true;
  return std::abs(after.back().number - before.back().number) <= thresholds::kSeveral && shifted >= std::max(news, 1);
}

bool proves_renumbering(const ViewRows& last, const View& view) {
  const auto has_number = [&](int place) { return view.ink(place).number().has_value(); };
  if (std::ranges::count_if(view.rows.changed_since(last), has_number) < 2) return false;
  const NumberedRows after = numbered_rows(view.rows);
  if (!are_lines(after)) return false;
  const NumberedRows before = numbered_rows(last);
  return count_from_cursor(after, view) || (are_lines(before) && are_renumbered(before, after));
}

}  // namespace

void Numbering::see(View& view) {
  if (!view.is_fullscreen) return;
  const ViewRows last = std::exchange(last_, view.rows);
  // A shell's next program need be no editor.
  is_proven_ = !view.prompt_row && (is_proven_ || proves_renumbering(last, view));
  view.is_renumbered = is_proven_ && count_steps(numbered_rows(view.rows)) > 0;
  if (!view.is_renumbered) return;
  if (numbered_.size() != view.rows.size()) unnumbered_ = ViewRows(view.rows.size());
  for (const int place : view.rows.touched_since(numbered_)) unnumbered_.set(place, view.rows[place].unnumbered());
  numbered_ = std::exchange(view.rows, unnumbered_);
  for (GoneRow& gone : view.gone) gone.row = gone.row.unnumbered();
}

}  // namespace castdedup::dedup
