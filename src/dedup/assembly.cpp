#include "dedup/assembly.hpp"

#include <algorithm>
#include <utility>

#include "dedup/chronology.hpp"
#include "dedup/commands/commands.hpp"
#include "dedup/commands/side_panes.hpp"
#include "dedup/sections.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

using Cause = Boundary::Cause;

/// Gives each blank line the moment of the line before it. Returns the lines that came a glimpse or more after that.
std::vector<std::size_t> settle_times(ShownLines& lines) {
  std::vector<std::size_t> pauses;
  Moment previous = lines.empty() ? Moment{} : lines.front().line.shown;
  std::size_t number = 0;
  for (ShownLine& line : lines) {
    lines.fetch_after(number);
    if (line.line.empty()) line.line.shown = previous;
    if (line.born() - std::exchange(previous, line.line.shown).time >= thresholds::kGlimpse) pauses.push_back(number);
    ++number;
  }
  return pauses;
}

/// Returns all lines in order, and adds the boundaries of the visits.
ShownLines insert_visits(Parts& parts, std::vector<Boundary>& boundaries) {
  if (parts.visits.empty()) return std::move(parts.primary);
  std::vector<std::size_t> places;
  settle_times(parts.primary);
  const Chronology chronology(parts.primary, Chronology::Grain::Scene);
  for (const VisitText& visit : parts.visits) places.push_back(chronology.first_line_from(visit.start));

  ShownLines lines;
  for (std::size_t i = 0; i < places.size(); ++i) {
    VisitText& visit = parts.visits[i];
    move_lines(parts.primary, places[i] - (i > 0 ? places[i - 1] : 0), lines);
    if (visit.only_while_resizing) {
      for (; visit.line_count > 0; --visit.line_count, parts.alternate.pop_front())
        parts.findings.debts.owe(parts.alternate.front(), visit.end.time);
      continue;
    }
    boundaries.push_back({Cause::VisitStart, lines.size(), visit.start, {}, std::move(visit.last_screen)});
    move_lines(parts.alternate, visit.line_count, lines);
    boundaries.back().visit_end_line = lines.size();
    boundaries.push_back({Cause::VisitEnd, lines.size(), visit.end});
  }
  move_lines(parts.primary, parts.primary.size(), lines);
  return lines;
}

/// The width at which a line was last painted. A program may print it again as it laid it out for a wider terminal, so
/// one that does not fit has the narrowest width since its birth that it does fit.
int cols_for(const ShownLine& line, const Parts& parts) {
  if (line.pane_cols > 0) return line.pane_cols;
  if (parts.resizes.empty()) return parts.size.cols;
  const auto cols_before = [&](auto resize) {
    return resize == parts.resizes.begin() ? parts.size.cols : std::prev(resize)->size.cols;
  };
  auto resize = std::ranges::upper_bound(parts.resizes, line.painted, {}, &Resize::time);
  const int painted_at = cols_before(resize);
  // No line has more columns than bytes.
  const int width = std::ssize(line.text()) <= painted_at ? 0 : line_width(line.line);
  std::optional<int> narrowest;
  // A drag of the window's edge gives hundreds of resizes.
  for (std::size_t step = 0; width > painted_at && step < thresholds::kDozens; ++step) {
    if (resize == parts.resizes.begin() || (--resize)->time <= line.born()) break;
    if (const int cols = cols_before(resize); cols >= width) narrowest = std::min(cols, narrowest.value_or(cols));
  }
  return narrowest.value_or(painted_at);
}

/// Moves the lines into a document, and notes where their width changes.
void hand_over(ShownLines& lines, const Parts& parts, Document& document) {
  for (int current = parts.size.cols; !lines.empty(); lines.pop_front()) {
    lines.fetch_after(0);
    const int cols = cols_for(lines.front(), parts);
    if (!lines.front().line.empty() && std::exchange(current, cols) != cols)
      document.widths.push_back({document.lines.size(), cols});
    document.lines.push_back(std::move(lines.front().line));
  }
}

}  // namespace

ShownLines lines_in_order(Parts parts) {
  std::vector<Boundary> boundaries;
  ShownLines lines = insert_visits(parts, boundaries);
  settle_times(lines);
  return lines;
}

Document assemble(Parts parts, Moment end) {
  std::vector<Boundary> boundaries;
  ShownLines lines = insert_visits(parts, boundaries);
  std::vector<std::size_t> pauses = settle_times(lines);
  std::vector<PlacedCommand> commands = place_commands(parts.findings.entries, lines, pauses);
  std::vector<std::size_t> fences;
  fences.reserve(boundaries.size());
  for (const Boundary& visit : boundaries) fences.push_back(visit.line);
  const std::vector<std::size_t> panes = order_side_panes(commands, lines, fences);
  if (!commands.empty()) pauses = settle_times(lines);
  const Chronology chronology(lines);
  for (const std::size_t line : pauses) {
    if (!commands.empty() && line >= commands.front().line) break;
    if (is_break(lines, line)) boundaries.push_back({Cause::Pause, line, chronology.moment_of(line)});
  }
  for (const std::size_t line : panes) {
    // A pane that was moved up must not make the sections after it start late.
    const auto next = std::ranges::lower_bound(commands, line, {}, &PlacedCommand::line);
    const Moment latest = lines[next == commands.end() ? line : next->line].line.shown;
    boundaries.push_back({Cause::Pane, line, std::min(lines[line].line.shown, latest)});
  }
  for (auto& [line, command] : commands)
    boundaries.push_back(
        {.cause = Cause::Command, .line = line, .moment = lines[line].line.shown, .command = std::move(command)});
  for (const Moment clear : parts.fresh_starts)
    boundaries.push_back({Cause::Clear, chronology.first_line_from(clear), clear});
  for (Marker& marker : parts.markers) {
    boundaries.push_back(
        {Cause::Marker, chronology.first_line_from(marker.moment), marker.moment, std::move(marker.label)});
  }

  Document document{.size = parts.size, .resizes = parts.resizes};
  document.sections = make_sections(std::move(boundaries), lines, end);
  for (auto& [entry, shown] : std::move(parts.findings.debts).settle(lines)) {
    // It stood after the lines that were shown with it; a run of frames comes before its last frame.
    entry.before_line = chronology.first_line_from({shown.time, shown.event, shown.scene + (entry.frames ? 0 : 1)});
    document.superseded.push_back(std::move(entry));
  }
  std::stable_sort(document.superseded.begin(), document.superseded.end(),
                   [](const Superseded& a, const Superseded& b) { return a.before_line < b.before_line; });
  hand_over(lines, parts, document);
  return document;
}

}  // namespace castdedup::dedup
