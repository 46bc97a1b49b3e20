#include "render/wording.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <array>

namespace castdedup {

std::string with_thousands(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_thousands(number), noun, number == 1 ? "" : "s");
}

std::string byte_size(std::uint64_t bytes) {
  constexpr std::array kUnits = {"B", "KiB", "MiB", "GiB", "TiB"};
  auto size = static_cast<double>(bytes);
  std::size_t unit = 0;
  for (; size >= 1024 && unit + 1 < kUnits.size(); ++unit) size /= 1024;
  return fmt::format("{:.{}f} {}", size, unit == 0 ? 0 : 1, kUnits.at(unit));
}

std::string short_time(Time time) {
  const std::chrono::hh_mm_ss clock(time);
  if (clock.hours().count() == 0) return fmt::format("{}:{:02}", clock.minutes().count(), clock.seconds().count());
  return fmt::format("{}:{:02}:{:02}", clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

std::string date_and_time(std::int64_t timestamp) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::gmtime(static_cast<std::time_t>(timestamp)));
}

std::string outcome_of(const Overview& overview) {
  const std::size_t failed = overview.failed_commands.value_or(0);
  std::vector<std::string> parts;
  if (overview.exit_status && (*overview.exit_status != 0 || failed == 0))
    parts.push_back(fmt::format("exit {}", *overview.exit_status));
  if (failed > 0) parts.push_back(counted(failed, "command") + " failed");
  if (parts.empty() && overview.failed_commands) return "none failed";
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string reduction(std::size_t raw_lines, std::size_t clean_lines, std::size_t epochs) {
  return fmt::format("{} → {} lines, {:.1f}x, {}", with_thousands(raw_lines), with_thousands(clean_lines),
                     compression_ratio(raw_lines, clean_lines), counted(epochs, "epoch"));
}

std::string title_of(const Source& source) {
  if (!source.title.empty()) return source.title;
  return source.name.empty() ? "Recording" : source.name;
}

std::string label_of(const Section& section) {
  if (section.label.find_first_not_of(' ') != std::string::npos) return section.label;
  return section.type == SectionType::Marker ? "Marker" : "Output";
}

}  // namespace castdedup
