#include "support/timelines.hpp"

#include <fmt/core.h>

#include "support/files.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {

Timeline timeline_of(std::string cast, CheckpointOptions options) {
  return Timeline([bytes = std::move(cast)] { return read_cast(bytes); }, options);
}

std::vector<std::string> playable_fixtures() {
  std::vector<std::string> paths;
  for (const char* folder : {"cases", "programs", "truth"}) {
    for (const auto& path : recordings_in(folder)) {
      if (!exists(answer_of(path, ".error"))) paths.push_back(path);
    }
  }
  return paths;
}

std::string text_of(const std::vector<Line>& rows) {
  std::string text;
  for (const Line& row : rows) text.append(row.text().substr(0, row.text().find_last_not_of(' ') + 1)).append("\n");
  while (text.ends_with("\n\n") || text == "\n") text.pop_back();
  return text;
}

std::string screen_text(Timeline& timeline) {
  return text_of(timeline.terminal().screen().lines);
}

std::vector<std::string> events_of(std::string cast) {
  constexpr std::string_view kCodes = "oimrx?";
  std::vector<std::string> events;
  CastReader reader = read_cast(std::move(cast), {.strict = true});
  while (const auto event = reader.next()) {
    events.push_back(fmt::format("{} {} {}", to_seconds(event->time), kCodes.at(static_cast<std::size_t>(event->kind)),
                                 event->data));
  }
  return events;
}

}  // namespace castdedup::testing
