// Programs that paint whole screens, on the alternate screen or the primary one. Each story's transcript is an answer
// for `score_bounds`.
#pragma once

#include "support/programs.hpp"

namespace castdedup::testing {

/// A pager, moved forwards and back through code, a log or prose, with popups and resizes.
Story random_pager(Dice& dice);

/// An agent that streams answers between a header and an input box, is scrolled back, and wraps anew when resized.
Story random_chat(Dice& dice);

/// A log that grows at its foot or its top, beneath a panel of figures and perhaps above a status line. Its transcript
/// is only the log, oldest first.
Story random_monitor(Dice& dice);

/// Two shells, side by side, stacked or in two windows, in which commands are typed and run again.
Story random_multiplexer(Dice& dice);

}  // namespace castdedup::testing
