#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "cast/event.hpp"
#include "cast/header.hpp"

namespace castdedup {

/// What a recorder knows about a session, beyond its header.
struct Provenance {
  std::string shell;
  std::string terminal_type;
  /// It was cut from another recording, so that it can be made again.
  bool is_clip = false;
};

/// What the header of a clip holds.
constexpr std::string_view kClipMark = R"("castdedup":"clip")";

/// Writes asciicast v3 if the header says so, and otherwise v2.
class CastWriter {
 public:
  /// Is given one whole line at a time.
  using Sink = std::function<void(std::string_view)>;

  /// Writes the header.
  CastWriter(Sink sink, const Header& header, const Provenance& provenance = {});

  /// Times count from the start and must not go back. An event of unknown kind is dropped.
  void write(const Event& event);

 private:
  Sink sink_;
  bool writes_intervals_;
  /// The sum of the intervals so far, so that rounding errors do not add up.
  Time written_{};
};

/// Seconds with three decimals, or with six if it takes them.
std::string seconds_text(Time time);

/// `[time, code, data]`, without a line ending. Bytes that are not UTF-8 become U+FFFD.
std::string event_text(Time time, const Event& event);

}  // namespace castdedup
