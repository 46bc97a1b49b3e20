#include "cast/capture/untimed.hpp"

#include <utility>

namespace castdedup {

void Untimed::load(std::string_view line, Ending ending) {
  line_ = line;
  given_ = 0;
  ending_ = ending;
  has_shown_crlf_ = has_shown_crlf_ || line.ends_with('\r');
}

std::optional<Event> Untimed::next() {
  constexpr Time kPauseAtTurn = std::chrono::seconds(1);
  while (given_ < line_.size() || ending_ != Ending::None) {
    const std::size_t start = given_;
    const auto turn = course_.next_turn(std::string_view(line_).substr(start));
    if (!turn && ending_ != Ending::None) {
      // Only now is it known which screen the line ends on. No turn comes before a control.
      const std::string_view ending = ending_bytes();
      course_.next_turn(ending);
      line_ += ending;
      ending_ = Ending::None;
    }
    given_ = turn ? start + *turn : line_.size();
    const Time pause = std::exchange(pause_, turn ? kPauseAtTurn : Time{});
    if (given_ > start)
      return Event{.time = pause,
                   .kind = EventKind::Output,
                   .data = std::string_view(line_).substr(start, given_ - start),
                   .is_untimed = true};
  }
  return std::nullopt;
}

std::string_view Untimed::ending_bytes() const {
  // A string that a log has cut short would swallow the lines after it. CAN ends it.
  if (ending_ == Ending::NewLine && course_.is_in_string()) return "\x18\r\n";
  // A stream with CRLF has been through a terminal's driver, so a fullscreen program's bare LF only goes down.
  const bool only_feeds = has_shown_crlf_ && (ending_ == Ending::LineFeed || course_.is_on_alternate());
  return only_feeds || line_.ends_with('\r') ? "\n" : "\r\n";
}

}  // namespace castdedup
