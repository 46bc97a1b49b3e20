#pragma once

#include <string>
#include <vector>

#include "replay/timeline.hpp"

namespace castdedup::testing {

/// The timeline of a file's bytes. Damaged lines are skipped.
Timeline timeline_of(std::string cast, CheckpointOptions options = {});

/// Every recording under fixtures/ that can be read.
std::vector<std::string> playable_fixtures();

/// The rows, each with a newline, without the blank ones at the end.
std::string text_of(const std::vector<Line>& rows);
std::string screen_text(Timeline& timeline);

/// Each event of a file's bytes, which must be sound, as `SECONDS CODE DATA`.
std::vector<std::string> events_of(std::string cast);

}  // namespace castdedup::testing
