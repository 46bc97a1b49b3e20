// What a terminal and a replay both give.
#pragma once

#include "castdedup/v1.hpp"
#include "terminal/terminal.hpp"

namespace castdedup::v1 {

Screen screen_of(castdedup::Terminal& terminal);
Snapshot snapshot_of(castdedup::Terminal& terminal, Time time);

}  // namespace castdedup::v1
