// The one model that every output format is written from. docs/format.md describes its JSON form.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/lines.hpp"
#include "text/screen.hpp"

namespace castdedup {

struct Source {
  /// The file's name, without its folder.
  std::string name;
  int asciicast_version = 0;
  std::string title;
  Time duration{};
  std::size_t events = 0;
  /// The size of the recording as stored, so compressed if it was.
  std::uint64_t bytes = 0;
  std::optional<Theme> theme;
  /// What was recorded, and when that began, in seconds since 1970.
  std::string command;
  std::optional<std::int64_t> timestamp;
  std::vector<std::string> tags;
  std::optional<int> exit_status;
};

enum class SectionType { Marker, Detected };

/// Sections tile the document. Ranges are half-open, and lines are clean lines.
struct Section {
  SectionType type = SectionType::Detected;
  std::string label;
  std::size_t start_event = 0;
  std::size_t end_event = 0;
  Time start_time{};
  Time end_time{};
  std::size_t start_line = 0;
  std::size_t end_line = 0;
  /// The last screen, for a visit to the alternate screen.
  std::optional<Screen> snapshot;
  std::optional<Command> command;
  /// With a snapshot: the line before which the visit ended, which may be in a later section.
  std::optional<std::size_t> visit_end_line;
};

struct Resize {
  Time time{};
  Size size;
};

/// From this line on, the terminal or pane that lines were laid out for had so many columns.
struct Width {
  std::size_t line = 0;
  int cols = 0;
};

/// A clear of the primary screen.
struct Epoch {
  std::size_t event_index = 0;
  Time time{};
  /// The raw lines that came before it.
  std::size_t raw_line_count = 0;
};

/// Screens that replaced one another, from `Superseded::time` on.
struct FrameRun {
  std::size_t count = 0;
  Time end_time{};
};

/// Text that dedup removed although it is no copy of text that stays.
struct Superseded {
  std::size_t before_line = 0;
  Time time{};
  std::vector<Line> lines;
  std::optional<FrameRun> frames;
};

/// Between two sections, an entry belongs to the one in whose time this falls.
inline Time first_shown(const Superseded& entry) {
  return entry.lines.empty() ? entry.time : entry.lines.front().shown.time;
}

/// The index of the section that it belongs to. There must be one.
inline std::size_t section_of(const Superseded& entry, std::span<const Section> sections) {
  const Time shown = first_shown(entry);
  auto section =
      std::ranges::lower_bound(sections.begin(), sections.end() - 1, entry.before_line, {}, &Section::end_line);
  while (section + 1 != sections.end() && section->end_line == entry.before_line && shown >= section->end_time)
    ++section;
  return static_cast<std::size_t>(section - sections.begin());
}

/// What options have kept out of a document.
struct Omitted {
  bool superseded = false;
  /// The lines of fullscreen programs, or all but their last screens.
  bool fullscreen = false;
};

/// Where the lines and sections of an excerpt stand in the whole, counted from 1.
struct Excerpt {
  std::size_t whole_lines = 0;
  std::vector<std::size_t> line_numbers;
  std::vector<std::size_t> section_numbers;
};

struct Document {
  Source source;
  /// The starting size.
  Size size;
  Lines lines;
  std::vector<Section> sections;
  std::vector<Epoch> epochs;
  std::vector<Superseded> superseded;
  /// The length of the document without dedup.
  std::size_t raw_lines = 0;
  /// How many secrets were masked, if that was asked for.
  std::optional<std::size_t> redactions;
  std::vector<Resize> resizes;
  Omitted omitted;
  /// Before the first, it is that of `size`.
  std::vector<Width> widths;
  std::optional<Excerpt> excerpt;
};

/// What a reader calls the line with this index.
inline std::size_t line_number(const Document& document, std::size_t index) {
  return document.excerpt ? document.excerpt->line_numbers.at(index) : index + 1;
}

inline std::size_t section_number(const Document& document, std::size_t index) {
  return document.excerpt ? document.excerpt->section_numbers.at(index) : index + 1;
}

inline std::size_t count_superseded_lines(const Document& document) {
  std::size_t count = 0;
  for (const Superseded& entry : document.superseded) count += entry.lines.size();
  return count;
}

inline void omit_superseded(Document& document) {
  document.omitted.superseded = document.omitted.superseded || !document.superseded.empty();
  document.superseded.clear();
}

/// Raw over clean lines, and 1 for an empty document.
inline double compression_ratio(std::size_t raw_lines, std::size_t clean_lines) {
  return clean_lines == 0 ? 1.0 : static_cast<double>(raw_lines) / static_cast<double>(clean_lines);
}

}  // namespace castdedup
