#include "render/ansi.hpp"

#include <fmt/core.h>

#include "render/escape.hpp"
#include "render/text_lines.hpp"
#include "text/sgr.hpp"

namespace castdedup {
namespace {

void append_styled(std::string& out, const Line& line) {
  Style pen;
  std::string open_link;
  const auto change_to = [&](Style style, const std::string& link) {
    if (link != open_link) out += link_sequence(open_link = link);
    if (style != pen) out += sgr_sequence(pen = style);
  };
  for (const Span& span : line.spans()) {
    change_to(span.style, live_link(span.link));
    out += span.text;
  }
  change_to({}, {});
}

}  // namespace

void write_ansi(std::ostream& out, const Document& document, const RenderOptions& options) {
  std::string text;
  for_each_text_line(document, options, [&](const Line& line, const Superseded* superseded) {
    text.clear();
    if (options.timestamps) {
      text = fmt::format("\x1b[2m[{}]\x1b[0m{}", clock_time(line.shown.time), line.empty() ? "" : " ");
    }
    if (superseded) text += fmt::format("\x1b[2m{}\x1b[0m", kSupersededMark);
    append_styled(text, line);
    out << text.append(1, '\n');
  });
}

}  // namespace castdedup
