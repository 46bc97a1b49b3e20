#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/moment.hpp"
#include "base/parse_number.hpp"
#include "text/size.hpp"

namespace castdedup {

struct Event {
  /// Since the start; it never goes back.
  Time time{};
  EventKind kind = EventKind::Unknown;
  /// Valid until the next event is read.
  std::string_view data;
  /// The new size, for a resize.
  Size size;
  /// Counts every undamaged event, from 0.
  std::uint32_t index = 0;
  /// It is of a log without times, so the pause before it is made up.
  bool is_untimed = false;
};

/// Reads a whole number, such as the data of an exit event.
inline std::optional<int> parse_exit_status(std::string_view text) {
  return parse_number<int>(text);
}

}  // namespace castdedup
