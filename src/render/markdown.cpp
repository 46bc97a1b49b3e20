#include "render/markdown.hpp"

#include <algorithm>

#include "render/escape.hpp"
#include "render/outline.hpp"
#include "render/text_lines.hpp"
#include "render/wording.hpp"

namespace castdedup {
namespace {

std::size_t longest_backticks(std::string_view text) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char byte : text) longest = std::max(longest, run = byte == '`' ? run + 1 : 0);
  return longest;
}

void write_section(std::ostream& out, const Document& document, const Section& section, bool is_last,
                   const RenderOptions& options) {
  out << "\n## " << escape_markdown(label_of(section)) << '\n';
  const LineRange range{section.start_line, section.end_line};
  // Longer than any run of backticks inside, so nothing there can close it.
  std::string fence;
  for_each_text_line(document, range, is_last, options, [&](const Line& line, const Superseded* /*superseded*/) {
    fence.resize(std::max({fence.size(), longest_backticks(line.text()) + 1, std::size_t{3}}), '`');
  });
  if (fence.empty()) return;
  out << '\n' << fence << "text\n";
  for_each_text_line(document, range, is_last, options, [&](const Line& line, const Superseded* superseded) {
    if (options.timestamps) out << '[' << clock_time(line.shown.time) << (line.empty() ? "]" : "] ");
    out << (superseded ? kSupersededMark : "") << line.text() << '\n';
  });
  out << fence << '\n';
}

}  // namespace

void write_markdown(std::ostream& out, const Document& document, const RenderOptions& options) {
  out << "# " << escape_markdown(title_of(document.source)) << '\n';
  const Outline outline(document);
  for (const Section& section : outline.sections())
    write_section(out, document, section, &section == &outline.sections().back(), options);
}

}  // namespace castdedup
