#include "render/markdown.hpp"

#include <algorithm>

#include "render/escape.hpp"
#include "render/outline.hpp"
#include "render/wording.hpp"

namespace castdedup {
namespace {

/// Longer than any run of backticks inside, so nothing there can close it.
std::string fence_for(const Document& document, const Section& section) {
  std::size_t longest = 2;
  for (std::size_t index = section.start_line; index < section.end_line; ++index) {
    std::size_t run = 0;
    for (const char byte : document.lines.at(index).text()) {
      run = byte == '`' ? run + 1 : 0;
      longest = std::max(longest, run);
    }
  }
  std::string fence(longest + 1, '`');
  return fence;
}

void write_section(std::ostream& out, const Document& document, const Section& section, const RenderOptions& options) {
  out << "\n## " << escape_markdown(label_of(section)) << '\n';
  if (section.start_line == section.end_line) return;
  const std::string fence = fence_for(document, section);
  out << '\n' << fence << "text\n";
  for (std::size_t index = section.start_line; index < section.end_line; ++index) {
    const Line& line = document.lines.at(index);
    if (options.timestamps) out << '[' << clock_time(line.shown.time) << (line.empty() ? "]" : "] ");
    out << line.text() << '\n';
  }
  out << fence << '\n';
}

}  // namespace

void write_markdown(std::ostream& out, const Document& document, const RenderOptions& options) {
  out << "# " << escape_markdown(title_of(document.source)) << '\n';
  const Outline outline(document);
  for (const Section& section : outline.sections()) write_section(out, document, section, options);
}

}  // namespace castdedup
