#include "quote/search_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "render/outline.hpp"
#include "render/printable_json.hpp"
#include "render/text_lines.hpp"
#include "render/wording.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

using Shows = SearchStyle::Shows;

/// Enough to know a command by, and little enough to leave room for the line.
constexpr int kLabelColumns = 24;

class Reporter {
 public:
  Reporter(const std::string& file, const Document& document, const Search& search, const SearchStyle& style)
      : file_(file), document_(document), outline_(document), search_(search), style_(style) {}

  std::string name() const {
    return (style_.json ? printable_json({{"file", file_}}) : painted(kFileColor, printable(file_))) + '\n';
  }

  std::string count(std::size_t hits) const {
    if (style_.json) return printable_json({{"file", file_}, {"count", hits}}) + '\n';
    return fmt::format("{}{}{}\n", painted(kFileColor, printable(file_)), painted(kSignColor, ":"), hits);
  }

  std::string line(const FoundLine& found) const {
    if (style_.json) return json_line(found);
    if (style_.shows == Shows::Lines) {
      const std::string gap = found.follows_gap && style_.parts_groups ? painted(kSignColor, "--") + '\n' : "";
      return gap + place_of(found) + highlighted(found.line.text()) + '\n';
    }
    std::string lines;
    for (const std::string_view match : search_.matches_in(found.is_context ? "" : found.line.text()))
      lines += place_of(found) + painted(kMatchColor, match) + '\n';
    return lines;
  }

 private:
  // As grep has them.
  static constexpr std::string_view kFileColor = "35";
  static constexpr std::string_view kPlaceColor = "32";
  static constexpr std::string_view kSignColor = "36";
  static constexpr std::string_view kMatchColor = "1;31";

  std::string painted(std::string_view color, std::string_view text) const {
    return style_.color ? fmt::format("\x1b[{}m{}\x1b[0m", color, text) : std::string(text);
  }

  std::size_t section_index(const FoundLine& found) const {
    const std::span<const Section> sections = outline_.sections();
    if (found.superseded) return section_of(*found.superseded, sections);
    const auto section =
        std::ranges::upper_bound(sections.begin(), sections.end() - 1, found.index, {}, &Section::end_line);
    return static_cast<std::size_t>(section - sections.begin());
  }

  std::string place_of(const FoundLine& found) const {
    const std::size_t section = section_index(found);
    const Line label(printable(label_of(outline_.sections()[section])));
    const std::string short_label = line_width(label) <= kLabelColumns
                                        ? std::string(label.text())
                                        : std::string(slice_columns(label, 0, kLabelColumns - 1).text()) + "…";
    // Rounded up, so that the line is on the screen at that time.
    const std::string time = clock_time(std::chrono::ceil<std::chrono::milliseconds>(found.line.shown.time));
    const std::string number = found.superseded ? "superseded" : std::to_string(line_number(document_, found.index));
    return fmt::format("{1}{0}{2}{0}[{3} {4}]{0}{5}{0}", painted(kSignColor, found.is_context ? "-" : ":"),
                       painted(kFileColor, printable(file_)), painted(kPlaceColor, time),
                       section_number(document_, section), short_label, painted(kPlaceColor, number));
  }

  std::string highlighted(std::string_view text) const {
    std::string result;
    const char* done = text.data();
    for (const std::string_view match : search_.matches_in(style_.color ? text : "")) {
      result.append(done, match.data()) += painted(kMatchColor, match);
      done = match.data() + match.size();
    }
    return result.append(done, text.data() + text.size());
  }

  std::string json_line(const FoundLine& found) const {
    const std::size_t section = section_index(found);
    OrderedJson json = {{"file", file_},
                        {"time", to_seconds(found.line.shown.time)},
                        {"section", section_number(document_, section)},
                        {"label", outline_.sections()[section].label}};
    if (found.superseded) json["superseded"] = true;
    if (!found.superseded) json["line"] = line_number(document_, found.index);
    if (found.is_context) json["context"] = true;
    json["text"] = found.line.text();
    if (style_.shows == Shows::Matches) json["matches"] = search_.matches_in(found.line.text());
    return printable_json(json) + '\n';
  }

  const std::string& file_;
  const Document& document_;
  Outline outline_;
  const Search& search_;
  const SearchStyle& style_;
};

}  // namespace

std::string search_report(const std::string& file, const Document& document, const Search& search,
                          std::span<const FoundLine> found, const SearchStyle& style) {
  const Reporter reporter(file, document, search, style);
  std::string report;
  switch (style.shows) {
    case Shows::Nothing: return {};
    case Shows::FileIfFound: return found.empty() ? "" : reporter.name();
    case Shows::FileIfNotFound: return found.empty() ? reporter.name() : "";
    case Shows::Count:
      return reporter.count(static_cast<std::size_t>(std::ranges::count(found, false, &FoundLine::is_context)));
    default:
      for (const FoundLine& line : found) report += reporter.line(line);
      return report;
  }
}

}  // namespace castdedup
