#include "dedup/chronology.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace castdedup {

Chronology::Chronology(const ShownLines& lines) : lines_(lines) {
  const auto earlier = [](const ShownLine& a, const ShownLine& b) { return a.line.shown < b.line.shown; };
  if (std::is_sorted(lines.begin(), lines.end(), earlier)) return;

  // Patience sorting: `ends[n]` is the line that ends the best run of n + 1 lines so far.
  constexpr auto kNone = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> ends;
  leaders_.resize(lines.size());
  for (std::uint32_t line = 0; line < lines.size(); ++line) {
    const auto is_before = [&](std::uint32_t a, std::uint32_t b) { return earlier(lines[a], lines[b]); };
    const bool extends = ends.empty() || !is_before(line, ends.back());
    const auto place = extends ? ends.end() : std::upper_bound(ends.begin(), ends.end(), line, is_before);
    leaders_[line] = place == ends.begin() ? kNone : place[-1];
    (extends ? ends.emplace_back() : *place) = line;
  }

  auto end = leaders_.end();
  std::uint32_t first = 0;
  for (std::uint32_t leader = ends.back(); leader != kNone;) {
    first = std::exchange(leader, leaders_[leader]);
    std::fill(leaders_.begin() + first, end, first);
    end = leaders_.begin() + first;
  }
  std::fill(leaders_.begin(), end, first);
}

Moment Chronology::moment_of(std::size_t line) const {
  return lines_[in_order() ? line : leaders_[line]].line.shown;
}

std::size_t Chronology::first_line_from(Moment moment) const {
  std::size_t low = 0;
  for (std::size_t high = lines_.size(); low < high;) {
    const std::size_t middle = low + (high - low) / 2;
    if (moment_of(middle) < moment) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

}  // namespace castdedup
