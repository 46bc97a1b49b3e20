// What the fuzzers share.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "cast/event.hpp"

namespace castdedup::fuzzing {

/// Nothing catches this, so libFuzzer saves the input.
inline void expect(bool condition, const char* promise) {
  if (!condition) throw std::logic_error(promise);
}

/// 0 once the bytes have run out.
inline int take_byte(std::string_view& bytes) {
  if (bytes.empty()) return 0;
  const auto byte = static_cast<unsigned char>(bytes.front());
  bytes.remove_prefix(1);
  return byte;
}

/// Small, so that a few bytes reach every edge.
inline Size take_size(std::string_view& bytes) {
  const int byte = take_byte(bytes);
  return {1 + byte % 32, 1 + byte / 32};
}

/// Reads any bytes as output. 0xff, which UTF-8 never uses, ends an event. The byte after it gives the pause before
/// the next one, and may add a resize or a marker.
inline std::vector<Event> events_from(std::string_view bytes) {
  std::vector<Event> events;
  Time now{};
  const auto add = [&](EventKind kind, std::string_view data, Size size = {}) {
    events.push_back({now, kind, data, size, static_cast<std::uint32_t>(events.size())});
  };
  while (!bytes.empty()) {
    add(EventKind::Output, bytes.substr(0, bytes.find('\xff')));
    bytes.remove_prefix(std::min(events.back().data.size() + 1, bytes.size()));
    const int choice = take_byte(bytes);
    now += std::chrono::milliseconds((1 << (choice % 16)) - 1);
    if (choice / 16 == 1) add(EventKind::Resize, {}, take_size(bytes));
    if (choice / 16 == 2) add(EventKind::Marker, "marker");
  }
  return events;
}

}  // namespace castdedup::fuzzing
