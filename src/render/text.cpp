#include "render/text.hpp"

#include <fmt/core.h>

namespace castdedup {

std::string clock_time(Time time) {
  const std::chrono::hh_mm_ss clock(std::chrono::floor<std::chrono::milliseconds>(time));
  return fmt::format("{:02}:{:02}:{:02}.{:03}", clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                     clock.subseconds().count());
}

void write_text(std::ostream& out, const Document& document, const RenderOptions& options) {
  std::string text;
  for (const Line& line : document.lines) {
    text.clear();
    if (options.timestamps) text = fmt::format("[{}]{}", clock_time(line.shown.time), line.empty() ? "" : " ");
    out << text.append(line.text()).append(1, '\n');
  }
}

}  // namespace castdedup
