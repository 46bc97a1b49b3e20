#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

#include "castdedup/values.hpp"

namespace castdedup {

inline double to_seconds(Time time) {
  return std::chrono::duration<double>(time).count();
}

inline Time from_seconds(double seconds) {
  return std::chrono::round<Time>(std::chrono::duration<double>(seconds));
}

/// A point in a recording. Times are often equal, so the event and the scene settle the order.
struct Moment {
  Time time{};
  std::uint32_t event = 0;
  /// How many clears and changes of screen came before: they can fall inside one event.
  std::uint32_t scene = 0;

  auto operator<=>(const Moment&) const = default;  // NOLINT(modernize-use-nullptr): it takes `< 0` for a pointer
};

}  // namespace castdedup
