#pragma once

#include <optional>
#include <string>

#include "document/document.hpp"
#include "interactive/page.hpp"
#include "replay/timeline.hpp"

namespace castdedup {

struct Finding {
  /// What to tell the user.
  std::string note;
  /// Where on the screen the text stands, if it does.
  std::optional<Point> cell;
};

/// Moves a timeline to places that its clean document knows of. Making one converts the whole recording.
class Finder {
 public:
  explicit Finder(Timeline& timeline);

  /// Goes to the next marker or section, or the one before.
  Finding go_to_section(bool forwards);
  /// Goes to when the next line with this text appeared, starting over at the end. Lower case matches either case.
  Finding search(const std::string& text);

 private:
  std::optional<Point> play_until_shown(const Line& line, std::size_t offset);

  Timeline& timeline_;
  Document document_;
  /// The line of the last match, and where that left the timeline.
  std::optional<std::pair<std::size_t, Spot>> last_match_;
};

}  // namespace castdedup
