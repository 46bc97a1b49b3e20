#pragma once

#include <string>

#include "interactive/console.hpp"
#include "replay/timeline.hpp"

namespace castdedup {

/// Copies the timeline's past into a new recording, puts its screen on the console, and records the user's shell
/// from there. Nothing in the recording is run, and only its cells reach the console. Returns the shell's status,
/// and in `warning` the recorder's last.
int take_over(Console& console, Timeline& timeline, const std::string& path, std::string* warning = nullptr);

}  // namespace castdedup
