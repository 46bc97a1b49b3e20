#include "dedup/chronology.hpp"

#include <algorithm>

#include "base/increasing_run.hpp"

namespace castdedup::dedup {

std::vector<std::uint32_t> Chronology::find_leaders() const {
  const auto earlier = [](const ShownLine& a, const ShownLine& b) { return a.line.shown < b.line.shown; };
  if (std::is_sorted(lines_.begin(), lines_.end(), earlier)) return {};

  const auto run =
      longest_increasing_run(lines_.size(), [&](std::size_t line) { return at_grain(lines_[line].line.shown); });
  std::vector<std::uint32_t> leaders;
  leaders.reserve(lines_.size());
  for (std::size_t i = 0; i < run.size(); ++i) leaders.resize(i + 1 < run.size() ? run[i + 1] : lines_.size(), run[i]);
  return leaders;
}

Moment Chronology::moment_of(std::size_t line) const {
  if (!leaders_) leaders_ = find_leaders();
  return lines_[leaders_->empty() ? line : (*leaders_)[line]].line.shown;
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
