#include "dedup/commands/outputs.hpp"

#include <algorithm>
#include <vector>

#include "base/line_range.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// A command that has left no output above the next prompt, and the threads that were shown while it ran.
struct Silence {
  std::size_t line = 0;
  Time from{};
  Time until{};
  std::vector<LineRange> outputs;
};

std::vector<Silence> find_silences(const ShownLines& lines) {
  std::vector<Silence> silences;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (!lines[line].waited || !lines[line].entered) continue;
    const auto end = nth(lines, std::min<std::size_t>(line + 1 + thresholds::kHeaderRows, lines.size()));
    const auto next = std::find_if(nth(lines, line + 1), end, [](const ShownLine& each) { return each.waited; });
    if (next != end && next->thread == lines[line].thread) silences.push_back({line, lines[line].since, next->born()});
  }
  return silences;
}

/// Gives each thread without a shell to the last command before it, if that still ran. Returns the others.
std::vector<LineRange> share_out(const ShownLines& lines, std::vector<Silence>& silences) {
  std::ranges::stable_sort(silences, {}, &Silence::from);
  std::vector<LineRange> others;
  for (auto first = lines.begin(); first != lines.end();) {
    const auto end =
        std::find_if(first, lines.end(), [&](const ShownLine& each) { return each.thread != first->thread; });
    const LineRange thread{static_cast<std::size_t>(first - lines.begin()),
                           static_cast<std::size_t>(end - lines.begin())};
    const Time born = first->born();
    const auto later = std::ranges::upper_bound(silences, born, {}, &Silence::from);
    const bool is_output = later != silences.begin() && born < later[-1].until &&
                           std::none_of(first, end, [](const ShownLine& each) { return each.waited; });
    (is_output ? later[-1].outputs : others).push_back(thread);
    first = end;
  }
  std::ranges::sort(silences, {}, &Silence::line);
  return others;
}

}  // namespace

void move_beneath_commands(ShownLines& lines) {
  std::vector<Silence> silences = find_silences(lines);
  if (silences.empty()) return;
  const std::vector<LineRange> others = share_out(lines, silences);
  ShownLines ordered;
  auto silence = silences.begin();
  for (const LineRange thread : others) {
    for (std::size_t line = thread.begin; line < thread.end; ++line) {
      ordered.push_back(std::move(lines[line]));
      if (silence == silences.end() || silence->line != line) continue;
      for (const LineRange output : silence++->outputs)
        std::move(nth(lines, output.begin), nth(lines, output.end), std::back_inserter(ordered));
    }
  }
  lines = std::move(ordered);
}

}  // namespace castdedup::dedup
