#include "batch/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "render/wording.hpp"

namespace castdedup {

double Stats::duplicate_share() const {
  return raw_lines > clean_lines ? static_cast<double>(raw_lines - clean_lines) / static_cast<double>(raw_lines) : 0;
}

std::string Stats::duration_text() const {
  return short_time(from_seconds(std::min(duration, to_seconds(Time::max() / 2))));
}

Stats& Stats::operator+=(const Stats& other) {
  raw_lines += other.raw_lines;
  clean_lines += other.clean_lines;
  epochs += other.epochs;
  bytes_in += other.bytes_in;
  bytes_out += other.bytes_out;
  // Rounded to microseconds, so that the sum does not depend on the order.
  duration = std::round((duration + other.duration) * Time::period::den) / Time::period::den;
  damaged_lines += other.damaged_lines;
  redactions += other.redactions;
  return *this;
}

Stats stats_of(const Document& document, std::uint64_t bytes_out, std::uint64_t damaged_lines) {
  return {document.raw_lines,
          document.lines.size(),
          document.epochs.size(),
          document.source.bytes,
          bytes_out,
          to_seconds(document.source.duration),
          damaged_lines,
          document.redactions.value_or(0)};
}

Stats Report::total() const {
  Stats sum;
  for (const FileReport& file : files) sum += file.stats;
  return sum;
}

std::size_t Report::count(Status status) const {
  return static_cast<std::size_t>(
      std::count_if(files.begin(), files.end(), [&](const FileReport& file) { return file.status == status; }));
}

std::string Report::outcome() const {
  std::string text;
  for (const Status status : kStatuses) {
    if (count(status) == 0) continue;
    text += fmt::format("{}{} {}{}", text.empty() ? "" : ", ", with_thousands(count(status)), name_of(status),
                        status == Status::Skipped ? " as up to date" : "");
  }
  return text.empty() ? "no recordings" : text;
}

}  // namespace castdedup
