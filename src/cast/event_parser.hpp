#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "cast/event.hpp"

namespace simdjson::dom {
class parser;
}  // namespace simdjson::dom

namespace castdedup {

/// One line of a v2 or v3 recording, before the clock is applied.
struct EventLine {
  Event event;
  double seconds = 0;
  /// Why the line is damaged; empty if it is sound.
  std::string_view damage;
  bool nests_too_deep = false;
};

/// Event lines are nearly all of a recording, and simdjson reads them six times as fast as nlohmann/json.
class EventParser {
 public:
  EventParser();
  ~EventParser();

  /// The line must be padded as LineReader does. The result is valid until the next call.
  EventLine parse(std::string_view line);

 private:
  std::unique_ptr<simdjson::dom::parser> json_;
  /// The data of an exit event that was written as a number.
  std::string exit_status_;
};

}  // namespace castdedup
