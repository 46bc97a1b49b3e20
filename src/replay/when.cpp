#include "replay/when.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/parse_number.hpp"
#include "replay/annotation.hpp"

namespace castdedup {
namespace {

constexpr std::string_view kNumberBytes = "0123456789.";

std::optional<double> parse_decimal(std::string_view text) {
  if (text.find_first_not_of(kNumberBytes) != std::string_view::npos) return std::nullopt;
  return parse_number<double>(text);
}

std::optional<double> parse_clock(std::string_view text) {
  double seconds = 0;
  for (int field = 0; field < 3; ++field) {
    const std::size_t colon = text.find(':');
    const auto number = parse_decimal(text.substr(0, colon));
    if (!number || (field > 0 && *number >= 60)) break;
    seconds = seconds * 60 + *number;
    if (colon == std::string_view::npos) return seconds;
    text.remove_prefix(colon + 1);
  }
  return std::nullopt;
}

std::optional<double> parse_units(std::string_view text) {
  double seconds = 0;
  for (const auto& [unit, length] : {std::pair('h', 3600), std::pair('m', 60), std::pair('s', 1)}) {
    const std::size_t end = text.find(unit);
    if (end == std::string_view::npos) continue;
    const auto number = parse_decimal(text.substr(0, end));
    if (!number) return std::nullopt;
    seconds += *number * length;
    text.remove_prefix(end + 1);
  }
  return text.empty() ? std::optional(seconds) : std::nullopt;
}

Spot locate_event(std::uint32_t index, const Timeline& timeline) {
  const Spot goal{.events = index + 1};
  CastReader reader = timeline.open();
  reader.skip_to(timeline.checkpoints().last_within(goal).headway.position);
  while (reader.position().events < goal.events) {
    if (reader.next()) continue;
    throw FileError(reader.input().name(), fmt::format("there is no event {}: the recording has {}, counted from 0",
                                                       index, reader.position().events));
  }
  return goal;
}

Spot locate_marker(const std::string& label, Timeline& timeline) {
  for (const MarkerSpot& marker : timeline.markers()) {
    if (marker.label == label) return marker.spot;
  }
  for (const MarkerSpot& marker : timeline.markers()) {
    if (parse_annotation(marker.label).text == label) return marker.spot;
  }
  throw FileError(timeline.input().name(), fmt::format("there is no marker \"{}\"", label));
}

}  // namespace

std::optional<Time> parse_duration(std::string_view text) {
  const auto seconds = text.find_first_of("hms") == std::string_view::npos ? parse_clock(text) : parse_units(text);
  if (!seconds) return std::nullopt;
  return from_seconds(std::min(*seconds, to_seconds(limits::kDuration)));
}

std::optional<When> parse_when(std::string_view text) {
  const std::string_view after_colon = text.substr(text.find(':') + 1);
  if (text == "end") return When{};
  if (text.starts_with("marker:")) return When{.kind = When::Kind::MarkerLabel, .label = std::string(after_colon)};
  if (text.starts_with("event:")) {
    const auto index = parse_decimal(after_colon);
    if (!index || text.find('.') != std::string_view::npos || *index >= kEnd.events) return std::nullopt;
    return When{When::Kind::EventNumber, *index};
  }
  if (text.ends_with('%')) {
    const auto percent = parse_decimal(text.substr(0, text.size() - 1));
    return percent && *percent <= 100 ? std::optional(When{When::Kind::Percent, *percent}) : std::nullopt;
  }
  const auto time = parse_duration(text);
  return time ? std::optional(When{When::Kind::Seconds, to_seconds(*time)}) : std::nullopt;
}

Spot locate(const When& when, Timeline& timeline) {
  switch (when.kind) {
    case When::Kind::Seconds: return {.time = from_seconds(when.number)};
    case When::Kind::Percent: return {.time = from_seconds(to_seconds(timeline.duration()) * when.number / 100)};
    case When::Kind::EventNumber: return locate_event(static_cast<std::uint32_t>(when.number), timeline);
    case When::Kind::MarkerLabel: return locate_marker(when.label, timeline);
    default: return kEnd;
  }
}

std::string time_in_tenths(Time time) {
  const std::chrono::hh_mm_ss clock(std::chrono::floor<std::chrono::duration<std::int64_t, std::deci>>(time));
  const auto minutes = clock.minutes().count();
  const std::string start =
      clock.hours().count() > 0 ? fmt::format("{}:{:02}", clock.hours().count(), minutes) : std::to_string(minutes);
  return fmt::format("{}:{:02}.{}", start, clock.seconds().count(), clock.subseconds().count());
}

}  // namespace castdedup
