#include "render/html_outline.hpp"

#include <fmt/core.h>

#include "document/overview.hpp"
#include "render/escape.hpp"
#include "render/wording.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

std::string classes_of(const Section& section) {
  return fmt::format("{}{}{}", section.type == SectionType::Marker ? "marker" : "detected",
                     section.command ? " command" : "", has_failed(section) ? " failed" : "");
}

std::string failure_badge(const Section& section) {
  return has_failed(section) ? fmt::format(R"(<b class="bad">exit {}</b> )", *section.command->exit_code) : "";
}

/// Without the icons of a prompt's private font, which would be empty boxes. Most systems have `⏺` only as an emoji.
std::string heading_of(const Section& section) {
  const std::string label = label_of(section);
  std::string heading;
  for (std::string_view rest = label; !rest.empty();) {
    const char32_t character = take_character(rest);
    const bool is_private = (character >= 0xe000 && character <= 0xf8ff) || character >= 0xf0000;
    append_character(heading, is_private ? U' ' : character == U'⏺' ? U'●' : character);
  }
  return escape_html(heading);
}

/// A label may be only the start of its command.
std::string tooltip_of(const Section& section) {
  if (!section.command || section.command->text == section.label) return {};
  std::string command = section.command->text;
  std::ranges::replace(command, '\n', ' ');
  return " title=\"" + escape_html(command) + '"';
}

}  // namespace

void write_contents(std::ostream& out, const Document& document, std::span<const Section> sections) {
  if (sections.empty()) return;
  out << "<nav><details open><summary>Contents</summary><div>\n";
  for (std::size_t first = 0; first < sections.size(); first += kGroupSections) {
    const std::span<const Section> group = group_from(sections, first);
    out << "<ul style=\"--sections:" << group.size() << "\">\n";
    for (std::size_t index = first; const Section& section : group) {
      out << fmt::format("<li class=\"{}\"><a href=\"#S{}\"{}><span>{}</span><small>{}{}</small></a></li>\n",
                         classes_of(section), section_number(document, index++), tooltip_of(section),
                         heading_of(section), failure_badge(section), short_time(section.start_time));
    }
    out << "</ul>\n";
  }
  out << "</div></details></nav>\n";
}

void open_section(std::ostream& out, const Section& section, std::size_t number) {
  // Pagefind leads a hit to the heading with an id before it.
  out << fmt::format(R"(<details open class="{}"><summary><h2 id="S{}"{}>{}</h2>)"
                     "<small data-pagefind-ignore>{}{} · {}</small></summary>",
                     classes_of(section), number, tooltip_of(section), heading_of(section), failure_badge(section),
                     short_time(section.start_time), counted(section.end_line - section.start_line, "line"));
}

}  // namespace castdedup
