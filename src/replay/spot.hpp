#pragma once

#include <cstdint>
#include <limits>

#include "base/moment.hpp"

namespace castdedup {

/// A place in a recording, by what has been played. As a goal, each field is a limit, and one left out is none:
/// `Spot{.time = 90s}` is as far as 90 seconds reach, and `Spot{}` is the end.
struct Spot {
  std::uint32_t events = std::numeric_limits<std::uint32_t>::max();
  Time time = Time::max();
  /// Of output.
  std::uint64_t bytes = std::numeric_limits<std::uint64_t>::max();

  bool within(const Spot& goal) const { return events <= goal.events && time <= goal.time && bytes <= goal.bytes; }
  bool operator==(const Spot&) const = default;
};

constexpr Spot kStart{0, Time{}, 0};
constexpr Spot kEnd{};

}  // namespace castdedup
