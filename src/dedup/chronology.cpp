#include "dedup/chronology.hpp"

#include <algorithm>

#include "base/increasing_run.hpp"

namespace castdedup::dedup {

Chronology::Chronology(const ShownLines& lines, Grain grain) : lines_(lines), grain_(grain) {
  const auto earlier = [](const ShownLine& a, const ShownLine& b) { return a.line.shown < b.line.shown; };
  if (std::is_sorted(lines.begin(), lines.end(), earlier)) return;

  const auto run =
      longest_increasing_run(lines.size(), [&](std::size_t line) { return at_grain(lines[line].line.shown); });
  leaders_.reserve(lines.size());
  for (std::size_t i = 0; i < run.size(); ++i) leaders_.resize(i + 1 < run.size() ? run[i + 1] : lines.size(), run[i]);
}

Moment Chronology::moment_of(std::size_t line) const {
  return lines_[in_order() ? line : leaders_[line]].line.shown;
}

std::size_t Chronology::first_line_from(Moment moment) const {
  std::size_t low = 0;
  for (std::size_t high = lines_.size(); low < high;) {
    const std::size_t middle = low + (high - low) / 2;
    if (at_grain(moment_of(middle)) < at_grain(moment)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

Moment Chronology::at_grain(Moment moment) const {
  return grain_ == Grain::Event ? moment : Moment{moment.time, 0, moment.scene};
}

}  // namespace castdedup::dedup
