#include "quote/excerpt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "quote/keep_lines.hpp"
#include "replay/annotation.hpp"
#include "replay/spot.hpp"

namespace castdedup {
namespace {

/// An end of the stretch. It is given in one of these measures, and sets no limit in the others.
struct Limit {
  Time time;
  std::size_t event;
  /// The index of the section that starts there. A marker is taken so, since times around it may be equal.
  std::size_t section;
};

constexpr Limit kNoStart{Time::min(), 0, 0};
constexpr Limit kNoEnd{Time::max(), std::numeric_limits<std::size_t>::max(), std::numeric_limits<std::size_t>::max()};

std::size_t marked_section(const Document& document, const std::string& label) {
  for (const bool with_kind : {true, false}) {
    const auto found = std::ranges::find_if(document.sections, [&](const Section& section) {
      return section.type == SectionType::Marker &&
             (with_kind ? section.label : parse_annotation(section.label).text) == label;
    });
    if (found != document.sections.end()) return static_cast<std::size_t>(found - document.sections.begin());
  }
  throw std::invalid_argument(fmt::format("there is no marker \"{}\"", label));
}

std::size_t numbered_section(const Document& document, std::size_t number) {
  for (std::size_t index = 0; index < document.sections.size(); ++index) {
    if (section_number(document, index) == number) return index;
  }
  throw std::invalid_argument(
      fmt::format("there is no section {}: the document has {}", number, document.sections.size()));
}

Limit limit_at(const std::optional<When>& when, const Document& document, Limit limit) {
  if (!when) return limit;
  const Source& source = document.source;
  switch (when->kind) {
    case When::Kind::Seconds: limit.time = from_seconds(when->number); break;
    case When::Kind::Percent: limit.time = from_seconds(to_seconds(source.duration) * when->number / 100); break;
    case When::Kind::Last: limit.time = source.duration; break;
    case When::Kind::MarkerLabel: limit.section = marked_section(document, when->label); break;
    case When::Kind::EventNumber:
      limit.event = static_cast<std::size_t>(when->number);
      if (limit.event < source.events) break;
      throw std::invalid_argument(
          fmt::format("there is no event {}: the recording has {}, counted from 0", limit.event, source.events));
  }
  return limit;
}

class Selected {
 public:
  Selected(const Document& document, const Selection& selection)
      : from_(limit_at(selection.from, document, kNoStart)), to_(limit_at(selection.to, document, kNoEnd)) {
    const auto time_of = [&](const Limit& limit, const std::optional<When>& when) {
      return when && when->kind == When::Kind::MarkerLabel ? document.sections[limit.section].start_time : limit.time;
    };
    if (time_of(to_, selection.to) < time_of(from_, selection.from) || to_.event < from_.event ||
        to_.section < from_.section)
      throw std::invalid_argument("--to comes before --from");
    if (!selection.section) return;
    const std::size_t index = numbered_section(document, *selection.section);
    from_.section = std::max(from_.section, index);
    to_.section = std::min(to_.section, index + 1);
  }

  bool has_section(std::size_t index) const { return index >= from_.section && index < to_.section; }

  /// Times are printed to the millisecond, rounded one way or the other, and must find their line again.
  bool has(const Moment& moment) const {
    return std::chrono::ceil<std::chrono::milliseconds>(moment.time) >= from_.time &&
           std::chrono::floor<std::chrono::milliseconds>(moment.time) <= to_.time && moment.event >= from_.event &&
           moment.event <= to_.event;
  }

 private:
  Limit from_;
  Limit to_;
};

/// Marks the sections that the entries which stay belong to.
void keep_superseded(Document& document, const Selected& selected, std::vector<bool>& kept_sections) {
  std::vector<Superseded> entries;
  for (Superseded& entry : document.superseded) {
    const std::size_t section = section_of(entry, document.sections);
    std::erase_if(entry.lines, [&](const Line& line) { return !selected.has(line.shown); });
    // Frames have no events, so no stretch of events is known to hold them.
    if (entry.frames && !(selected.has({entry.time}) && selected.has({entry.frames->end_time, kEnd.events})))
      entry.frames.reset();
    if (!selected.has_section(section) || (entry.lines.empty() && !entry.frames)) continue;
    kept_sections[section] = true;
    entries.push_back(std::move(entry));
  }
  document.superseded = std::move(entries);
}

/// A label or a last screen must not bring in text that was left out.
void trim_section(Section& section, const std::vector<bool>& kept_lines, const Selected& selected) {
  const auto has_all_before = [&](std::size_t end) {
    for (std::size_t line = section.start_line; line < std::min(end, kept_lines.size()); ++line) {
      if (!kept_lines[line]) return false;
    }
    return true;
  };
  if (section.type == SectionType::Detected && !section.command && !has_all_before(section.end_line))
    section.label.clear();
  if (section.snapshot && !(selected.has({section.end_time, static_cast<std::uint32_t>(section.end_event)}) &&
                            has_all_before(std::max(section.visit_end_line.value_or(0), section.end_line))))
    section.snapshot.reset();
}

Excerpt numbers_of(const Document& document) {
  Excerpt numbers{document.excerpt ? document.excerpt->whole_lines : document.lines.size()};
  for (std::size_t index = 0; index < document.lines.size(); ++index)
    numbers.line_numbers.push_back(line_number(document, index));
  return numbers;
}

}  // namespace

bool Selection::needs_events() const {
  const auto is_event = [](const std::optional<When>& when) { return when && when->kind == When::Kind::EventNumber; };
  return is_event(from) || is_event(to);
}

Document excerpt_of(Document document, const Selection& selection) {
  if (document.sections.empty() && !document.excerpt)
    document.sections.push_back({.end_time = document.source.duration, .end_line = document.lines.size()});
  const Selected selected(document, selection);
  std::vector<bool> kept_lines(document.lines.size());
  std::vector<bool> kept_sections(document.sections.size());
  if (!document.sections.empty()) keep_superseded(document, selected, kept_sections);
  for (std::size_t index = 0; index < document.sections.size(); ++index) {
    const Section& section = document.sections[index];
    if (!selected.has_section(index)) continue;
    if (selected.has({section.start_time, static_cast<std::uint32_t>(section.start_event)}))
      kept_sections[index] = true;
    for (std::size_t line = section.start_line; line < section.end_line; ++line) {
      if (selected.has(document.lines[line].shown)) kept_lines[line] = kept_sections[index] = true;
    }
  }

  Excerpt excerpt = numbers_of(document);
  std::vector<Section> sections;
  for (std::size_t index = 0; index < document.sections.size(); ++index) {
    if (!kept_sections[index]) continue;
    Section& section = sections.emplace_back(std::move(document.sections[index]));
    excerpt.section_numbers.push_back(section_number(document, index));
    trim_section(section, kept_lines, selected);
  }
  document.sections = std::move(sections);
  document.excerpt = std::move(excerpt);
  keep_lines(document, kept_lines);
  // These are counts of the whole.
  document.epochs.clear();
  document.raw_lines = document.lines.size();
  return document;
}

}  // namespace castdedup
