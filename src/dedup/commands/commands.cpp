#include "dedup/commands/commands.hpp"

#include <algorithm>

#include "base/line_range.hpp"
#include "dedup/commands/matching.hpp"
#include "dedup/commands/prompts.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// Whether an entry may be more of the one on the line above. A shell asks for that with a prompt of its own, and a
/// program that has none just reads on.
bool may_continue(const Entry& entry, const Entry& more) {
  if (more.was_taken_away) return false;
  if (entry.prompt.empty() && more.prompt.empty()) return true;
  const std::string prompt = key_of(more.prompt);
  const bool is_another =
      has_words(prompt) ? shape_of(prompt) != shape_of(entry.prompt) : prompt != key_of(entry.prompt);
  return is_another && (prompt.ends_with('>') || is_continuation_prompt(prompt));
}

/// The end of the matches that make one command with `first`. A prompt with a word, as in `for> `, may as well be that
/// of a program which has just started. It is not, if the first prompt is the next to come.
Matches::iterator end_of_command(Matches& matches, Matches::iterator first) {
  const Entry& entry = first->second.entry;
  auto end = std::next(first);
  while (end != matches.end() && end->first == std::prev(end)->second.end && may_continue(entry, end->second.entry))
    ++end;
  if (end != matches.end() && shape_of(end->second.entry.prompt) == shape_of(entry.prompt)) return end;
  return std::find_if(std::next(first), end, [](const auto& more) {
    const std::string& prompt = more.second.entry.prompt;
    return !prompt.empty() && !is_continuation_prompt(prompt);
  });
}

std::string_view indent_after(std::string_view prompt, std::string_view line) {
  line = line.starts_with(prompt) ? line.substr(prompt.size()) : "";
  return line.substr(0, line.find_first_not_of(' '));
}

/// Makes one command of the lines that were entered until it was whole.
void join_continuations(Matches& matches, const ShownLines& lines) {
  for (auto match = matches.begin(); match != matches.end(); ++match) {
    Entry& entry = match->second.entry;
    const auto end = end_of_command(matches, match);
    for (auto next = std::next(match); next != end; next = matches.erase(next)) {
      const Entry& more = next->second.entry;
      entry.text.append("\n").append(indent_after(more.prompt, lines[next->first].text())).append(more.text);
      entry.entered = more.entered;
      entry.shown = more.shown;
      entry.finished = more.finished;
      match->second.end = next->second.end;
    }
  }
}

/// A prompt of several lines has its mark on the first.
std::size_t start_of_prompt(const ShownLines& lines, std::size_t line, std::size_t earliest) {
  for (std::size_t above = line + 1;
       above-- > std::max(earliest, line - std::min<std::size_t>(line, thresholds::kHeaderRows - 1));) {
    if (lines[above].prompt)
      return !has_key(lines[above].text()) || is_usual_prompt(lines[above].text()) ? line : above;
  }
  return line;
}

/// Numbers panes from 1, as they come. The one at the top left is the first.
class PaneNumbers {
 public:
  std::optional<int> operator()(std::optional<Place> pane) {
    if (!pane) return std::nullopt;
    return numbers_.try_emplace({pane->row, pane->col}, static_cast<int>(numbers_.size()) + 1).first->second;
  }

 private:
  std::map<std::pair<int, int>, int> numbers_{{{0, 0}, 1}};
};

/// A box lends its borders to what is printed after it. They say nothing by themselves, and so nothing earlier.
void date_borders(ShownLines& lines, LineRange output, Moment entered) {
  const std::uint32_t thread = lines[output.begin - 1].thread;
  std::for_each(nth(lines, output.begin), nth(lines, output.end), [&](ShownLine& line) {
    if (line.line.shown < entered && line.thread == thread && !has_key(line.text())) line.line.shown = entered;
  });
}

/// A command has run until the next prompt; or, where one stands all the time, until its last line.
Time end_of(const Entry& entry, const ShownLines& lines, LineRange output) {
  if (entry.finished && !entry.is_boxed && !entry.was_taken_away) return *entry.finished;
  const std::string prompt = key_of(entry.prompt);
  Time last = entry.finished.value_or(entry.entered.time);
  const std::uint32_t thread = lines[output.begin - 1].thread;
  for (auto line = nth(lines, output.begin);
       line != nth(lines, output.end) && (!entry.finished || line->thread == thread); ++line) {
    if (line->born() <= last) continue;
    if (!prompt.empty() && key_starts_with(line->text(), prompt)) break;
    last = line->born();
  }
  return last;
}

using Entered = std::multimap<Time, Command*>;

void add_outcome(const Outcome& outcome, const Entered& commands, Time& last_end) {
  const Time after = std::exchange(last_end, outcome.ended);
  // With equal times, each outcome takes the first command that has none.
  auto owner = commands.lower_bound(outcome.since);
  while (owner != commands.end() && owner->first == outcome.since && owner->second->exit_code) ++owner;
  if (outcome.is_since_start && (owner == commands.end() || owner->first > outcome.since)) {
    if (owner == commands.begin()) return;
    --owner;
  }
  if (owner == commands.end() || owner->first < after || owner->first > outcome.ended || owner->second->exit_code)
    return;
  owner->second->exit_code = outcome.exit_code;
  owner->second->duration = outcome.ended - owner->first;
}

}  // namespace

std::vector<PlacedCommand> place_commands(const Entries& entries, ShownLines& lines,
                                          const std::vector<std::size_t>& pauses) {
  Matches matches = find_matches(entries, lines, pauses);
  join_continuations(matches, lines);

  std::vector<PlacedCommand> commands;
  commands.reserve(matches.size());
  Entered entered;
  PaneNumbers pane_number;
  std::size_t earliest = 0;
  for (auto match = matches.begin(); match != matches.end(); ++match) {
    const auto& [entry, end] = match->second;
    const std::size_t first = start_of_prompt(lines, match->first, std::exchange(earliest, end));
    const Moment shown =
        entry.shown == entry.entered ? entry.shown : std::max(lines[match->first].line.shown, entry.shown);
    for (std::size_t line = first; line < end; ++line) {
      Moment& moment = lines[line].line.shown;
      // The rest of a command that was cut short may have come with a later reprint.
      moment = line > match->first ? std::max(moment, shown) : shown;
    }
    const LineRange output{end,
                           std::max(end, std::next(match) == matches.end() ? lines.size() : std::next(match)->first)};
    date_borders(lines, output, shown);
    const Time duration = std::max(end_of(entry, lines, output) - shown.time, Time{0});
    commands.push_back({first,
                        {.text = entry.told.empty() ? entry.text : entry.told,
                         .duration = duration,
                         .pane = pane_number(entry.pane)}});
    entered.emplace(entry.entered.time, &commands.back().command);
  }
  Time last_end{};
  for (const Outcome& outcome : entries.marks.outcomes) add_outcome(outcome, entered, last_end);
  return commands;
}

}  // namespace castdedup::dedup
