#include "dedup/primary/live_area.hpp"

#include <algorithm>

#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

/// How many lines at the end the program has erased by counting their rows, or has drawn again and overwritten.
std::size_t count_replaced(const ShownLines& lines, const Stretch& stretch) {
  // A line that the new text holds too was not redrawn, but printed once more.
  const auto screen = static_cast<std::size_t>(stretch.screen_rows);
  const std::size_t drawn = std::min(stretch.length_within(thresholds::kEcho) + screen, stretch.lines.size());
  Echo kept;
  for (std::size_t i = drawn - std::min(drawn, 4 * screen); i < drawn; ++i) kept.add(stretch.lines[i].text());

  const auto is_replaced = [&](const ShownLine& line) {
    if (line.provisional && stretch.opening->overshoot > 0) return true;
    return !line.entered && stretch.echo.contains(line.text()) && (line.provisional || !kept.contains(line.text()));
  };
  if (lines.back().line.empty() || !is_replaced(lines.back())) return 0;
  const auto stays = [&](const ShownLine& line) { return !line.line.empty() && !is_replaced(line); };
  return static_cast<std::size_t>(std::find_if(lines.rbegin(), lines.rend(), stays) - lines.rbegin());
}

/// A line that was typed but never entered stood in an input box. Returns how many lines of the box lie beneath it.
std::optional<std::size_t> count_beneath_input(const ShownLines& lines, std::size_t reach) {
  const auto end = lines.rbegin() + static_cast<std::ptrdiff_t>(reach);
  const auto input =
      std::find_if(lines.rbegin(), end, [](const ShownLine& line) { return line.typed || line.entered; });
  if (input == end || input->entered) return std::nullopt;
  const auto came_later = [&](const ShownLine& line) { return line.last_changed > input->last_written; };
  if (std::any_of(lines.rbegin(), input, came_later)) return std::nullopt;
  return static_cast<std::size_t>(input - lines.rbegin());
}

}  // namespace

void take_down_live_area(ShownLines& lines, std::size_t last_start, const Stretch& stretch, SupersededLog& superseded) {
  const auto remove_last = [&](std::size_t count) {
    const std::size_t size = lines.size() - count;
    for (std::size_t i = size; i < lines.size(); ++i) superseded.add(lines[i].line, stretch.opening->moment.time);
    lines.resize(size);
  };
  remove_last(count_replaced(lines, stretch));
  last_start = std::min(last_start, lines.size());
  const std::size_t last_screen = std::min(static_cast<std::size_t>(stretch.screen_rows), lines.size() - last_start);
  if (const auto beneath = count_beneath_input(lines, last_screen)) {
    remove_last(*beneath);
    const bool rule_above = lines.size() > 1 && !lines.end()[-2].line.empty() && !has_key(lines.end()[-2].text());
    if (rule_above) lines.erase(lines.end() - 2);
  }
  for (std::size_t i = last_start; i < lines.size(); ++i) lines[i].provisional = false;
}

}  // namespace castdedup
