#include "dedup/assembly.hpp"

#include <algorithm>

#include "dedup/chronology.hpp"
#include "dedup/sections.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

using Cause = Boundary::Cause;

/// Returns all lines in order, and adds the boundaries of the visits.
ShownLines insert_visits(Parts& parts, std::vector<Boundary>& boundaries) {
  if (parts.visits.empty()) return std::move(parts.primary);
  std::vector<std::size_t> places;
  const Chronology chronology(parts.primary, Chronology::Grain::Scene);
  for (const VisitText& visit : parts.visits) places.push_back(chronology.first_line_from(visit.start));

  ShownLines lines;
  for (std::size_t i = 0; i < places.size(); ++i) {
    VisitText& visit = parts.visits[i];
    move_lines(parts.primary, places[i] - (i > 0 ? places[i - 1] : 0), lines);
    if (visit.only_while_resizing) {
      for (const ShownLine& line : visit.lines) parts.debts.owe(line, visit.end.time);
      continue;
    }
    boundaries.push_back({Cause::VisitStart, lines.size(), visit.start, {}, std::move(visit.last_screen)});
    move_lines(visit.lines, visit.lines.size(), lines);
    boundaries.push_back({Cause::VisitEnd, lines.size(), visit.end});
  }
  move_lines(parts.primary, parts.primary.size(), lines);
  return lines;
}

}  // namespace

Document assemble(Parts parts, Moment end) {
  std::vector<Boundary> boundaries;
  ShownLines lines = insert_visits(parts, boundaries);
  parts.typing.mark_prompts(lines);
  const Chronology chronology(lines);
  for (Boundary& detected : detect_boundaries(lines, chronology)) boundaries.push_back(std::move(detected));
  for (const Moment clear : parts.fresh_starts)
    boundaries.push_back({Cause::Clear, chronology.first_line_from(clear), clear});
  for (Marker& marker : parts.markers) {
    boundaries.push_back(
        {Cause::Marker, chronology.first_line_from(marker.moment), marker.moment, std::move(marker.label)});
  }

  Document document;
  document.sections = make_sections(std::move(boundaries), lines, end);
  for (auto& [entry, shown] : std::move(parts.debts).settle(lines)) {
    // It stood after the lines that were shown with it; a run of frames comes before its last frame.
    entry.before_line = chronology.first_line_from({shown.time, shown.event, shown.scene + (entry.frames ? 0 : 1)});
    document.superseded.push_back(std::move(entry));
  }
  std::stable_sort(document.superseded.begin(), document.superseded.end(),
                   [](const Superseded& a, const Superseded& b) { return a.before_line < b.before_line; });
  for (; !lines.empty(); lines.pop_front()) document.lines.push_back(std::move(lines.front().line));
  return document;
}

}  // namespace castdedup::dedup
