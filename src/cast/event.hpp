#pragma once

#include <cstdint>
#include <string_view>

#include "base/moment.hpp"
#include "text/size.hpp"

namespace castdedup {

enum class EventKind { Output, Input, Marker, Resize, Exit, Unknown };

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
};

}  // namespace castdedup
