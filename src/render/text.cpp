#include "render/text.hpp"

#include <fmt/core.h>

#include "render/text_lines.hpp"

namespace castdedup {

std::string clock_time(Time time) {
  const std::chrono::hh_mm_ss clock(std::chrono::floor<std::chrono::milliseconds>(time));
  return fmt::format("{:02}:{:02}:{:02}.{:03}", clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                     clock.subseconds().count());
}

void write_text(std::ostream& out, const Document& document, const RenderOptions& options) {
  // A stream takes as long over a line as over a block.
  constexpr std::size_t kBlockBytes = 1 << 16;
  std::string block;
  for_each_text_line(document, options, [&](const Line& line, const Superseded* superseded) {
    if (options.timestamps) block += fmt::format("[{}]{}", clock_time(line.shown.time), line.empty() ? "" : " ");
    if (superseded) block += kSupersededMark;
    block.append(line.text()) += '\n';
    if (block.size() < kBlockBytes) return;
    out << block;
    block.clear();
  });
  out << block;
}

}  // namespace castdedup
