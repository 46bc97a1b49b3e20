#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "replay/timeline.hpp"

namespace castdedup {

/// A moment as a user names it.
struct When {
  enum class Kind { Seconds, Percent, Last, EventNumber, MarkerLabel };

  Kind kind = Kind::Last;
  /// Seconds, a percentage or an event's number.
  double number = 0;
  std::string label;

  bool operator==(const When&) const = default;
};

/// Time 0. As a place to start from, it lies before even the events of that time.
inline const When kFromTheStart{When::Kind::Seconds};

/// Reads `90`, `1:30`, `1:02:03.5`, `90s`, `5m` or `1h30m`.
std::optional<Time> parse_duration(std::string_view text);

/// Reads a duration, `50%`, `end`, `event:N` or `marker:LABEL`.
std::optional<When> parse_when(std::string_view text);

/// A time past the end is the end. An event or marker that does not exist is a FileError.
Spot locate(const When& when, Timeline& timeline);

/// `1:30.5`, or `1:02:03.0`: a form that `parse_when` reads.
std::string time_in_tenths(Time time);

}  // namespace castdedup
