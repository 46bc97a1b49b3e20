#include "support/documents.hpp"

#include <sstream>

namespace castdedup::testing {

Line styled_line(std::initializer_list<Span> spans, Time shown) {
  LineBuilder builder;
  for (const Span& span : spans) builder.append(span);
  Line line = builder.build();
  line.shown.time = shown;
  return line;
}

void add_section(Document& document, const std::string& label, const std::vector<std::string>& lines) {
  Section section{.label = label, .start_time = document.source.duration, .start_line = document.lines.size()};
  for (const std::string& text : lines) {
    document.lines.push_back(styled_line({{text}}, document.source.duration));
    document.source.duration += std::chrono::seconds(1);
  }
  section.end_time = document.source.duration;
  document.raw_lines = section.end_line = document.lines.size();
  document.sections.push_back(section);
}

Document document_of(const std::vector<Line>& lines) {
  return {.source = {.name = "test.cast"},
          .lines = {lines.begin(), lines.end()},
          .sections = {{.label = "all", .end_line = lines.size()}},
          .raw_lines = lines.size()};
}

std::string rendered(const Document& document, Format format, const RenderOptions& options) {
  std::ostringstream out;
  render(out, document, format, options);
  return out.str();
}

}  // namespace castdedup::testing
