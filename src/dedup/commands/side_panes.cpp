#include "dedup/commands/side_panes.hpp"

#include <algorithm>

#include "base/line_range.hpp"

namespace castdedup::dedup {
namespace {

/// The first line after a command that is another pane's, and the end of the threads there that began before it.
LineRange find_side(const ShownLines& lines, std::size_t command, std::size_t next_command, std::size_t fence) {
  const auto is_older = [&](std::size_t line) {
    return lines[line].thread != lines[command].thread && lines[line].born() < lines[command].born();
  };
  std::size_t begin = command;
  while (begin < std::min(next_command, fence) && !is_older(begin)) ++begin;
  if (begin == std::min(next_command, fence)) return {};
  // A blank line has the time of the one above it, whichever thread that is of.
  const auto starts_older = [&](std::size_t line) {
    while (line + 1 < fence && lines[line].line.empty() && lines[line + 1].thread == lines[line].thread) ++line;
    return is_older(line);
  };
  std::size_t end = begin + 1;
  while (end < fence && end <= next_command && (lines[end].thread == lines[end - 1].thread || starts_older(end))) ++end;
  return {begin, end};
}

using Commands = std::vector<PlacedCommand>::iterator;

/// The start of the thread with the first command since `began`, going up from `last` and not past `top`. That thread
/// may start with an earlier command's output, and then the place is before the command that follows.
std::size_t place_before(Commands begin, Commands last, const ShownLines& lines, Time began, std::size_t top) {
  const auto has_earlier = [&] { return last != begin && last[-1].line >= top; };
  while (has_earlier() && lines[last[-1].line].born() > began) --last;
  std::size_t place = last->line;
  while (place > top && lines[place - 1].thread == lines[place].thread) --place;
  while (has_earlier() && last[-1].line >= place) --last;
  return has_earlier() ? last->line : place;
}

}  // namespace

std::vector<std::size_t> order_side_panes(std::vector<PlacedCommand>& commands, ShownLines& lines,
                                          const std::vector<std::size_t>& fences) {
  const auto is_in_pane = [](const ShownLine& line) { return line.in_pane; };
  std::vector<std::size_t> starts;
  for (auto command = commands.begin(); command != commands.end(); ++command) {
    const std::size_t next = command + 1 == commands.end() ? lines.size() : command[1].line;
    const auto fence = std::ranges::upper_bound(fences, command->line);
    const LineRange side = find_side(lines, command->line, next, fence == fences.end() ? lines.size() : *fence);
    if (side.empty()) continue;
    if (side.end > next || std::none_of(nth(lines, side.begin), nth(lines, side.end), is_in_pane)) {
      starts.push_back(side.begin);
      continue;
    }

    const std::size_t place = place_before(commands.begin(), command, lines, lines[side.begin].born(),
                                           fence == fences.begin() ? 0 : fence[-1]);
    std::rotate(nth(lines, place), nth(lines, side.begin), nth(lines, side.end));
    for (auto moved = command + 1; moved != commands.begin() && (--moved)->line >= place;) moved->line += side.size();
    for (auto start = starts.rbegin(); start != starts.rend() && *start >= place; ++start) *start += side.size();
    starts.insert(std::ranges::lower_bound(starts, place), {place, place + side.size()});
  }
  return starts;
}

}  // namespace castdedup::dedup
