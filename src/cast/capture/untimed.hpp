#pragma once

#include <optional>
#include <string>

#include "cast/capture/course.hpp"
#include "cast/event.hpp"

namespace castdedup {

/// Makes events of output that has no times: one for each line, and a second's pause at each turn of its course.
/// What stands for a second is never lost.
class Untimed {
 public:
  /// A line feed too returns the carriage until the output has shown a CRLF, which an editor may have removed.
  enum class Ending { None, LineFeed, NewLine };

  explicit Untimed(int rows) : course_(rows) {}

  /// Call when `next` has nothing more.
  void load(std::string_view line, Ending ending);
  std::optional<Event> next();

 private:
  std::string_view ending_bytes() const;

  Course course_;
  std::string line_;
  std::size_t given_ = 0;
  Ending ending_ = Ending::None;
  bool has_shown_crlf_ = false;
  Time pause_{};
};

}  // namespace castdedup
