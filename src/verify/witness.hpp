#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cast/reader.hpp"
#include "verify/spelling.hpp"

namespace castdedup {

/// What stands this long is no tick of a clock or a dashboard.
constexpr Time kLongestTick = std::chrono::seconds(5);

/// A row, or a piece of one, that a document must account for.
struct Sighting {
  std::string_view text;
  /// When it was last seen.
  Time time{};
  /// It stood too briefly to be read, so it may be a tick. If it scrolled off, only an erasure can make it one.
  bool is_brief = false;
  bool scrolled_off = false;
  CutEnds cuts;
};

/// What a replay shows, with no rule to say what any of it means.
class Testimony {
 public:
  virtual ~Testimony() = default;

  /// It scrolled off, was cleared away, stood for a second, or stood at the end.
  virtual void owed(const Sighting& sighting) = 0;
  virtual void erased(Time time) = 0;
  /// The alternate screen is gone, and the primary one shows these rows above the cursor again.
  virtual void returned(const std::vector<std::string>& rows) = 0;
  /// Any row at all, however briefly; `after` is the row above it, if that runs on into it.
  virtual void shown(std::string_view row, std::string_view after) = 0;
  /// A row has scrolled out at row `top` of the screen.
  virtual void scrolled(std::string_view row, bool wrapped, int top, Time time) = 0;

  struct ScreenRow {
    std::string text;
    bool wrapped = false;
    /// Of its first cell, and 0 for the terminal's own.
    std::uint32_t shade = 0;
    CutEnds cuts;
  };
  virtual void frame(const std::vector<ScreenRow>& rows, std::optional<int> cursor_row, bool is_alternate,
                     Time time) = 0;
};

/// Replays a recording, and watches both of its screens.
void witness(CastReader& reader, Testimony& testimony);

}  // namespace castdedup
