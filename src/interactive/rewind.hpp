#pragma once

#include <functional>

#include "interactive/page.hpp"
#include "interactive/recorder.hpp"

namespace castdedup {

/// Shows a recorder's recent past in the player, until the user leaves it. `now` gives the session's time.
void show_rewind(Console& console, Recorder& recorder, const Wait& wait, const std::function<Time()>& now);

}  // namespace castdedup
