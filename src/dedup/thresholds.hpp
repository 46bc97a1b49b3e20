// The thresholds that the stages of dedup share, each with its reason. Lengths count the bytes of keys: see key.hpp.
#pragma once

#include <chrono>
#include <cstddef>

#include "base/moment.hpp"

namespace castdedup::dedup::thresholds {

using namespace std::chrono_literals;

// Time

/// Writes this close together are one stroke of the program; a person sees them at once.
constexpr Time kStroke = 50ms;
/// A shorter pause before a newline is a slow link, not a person reaching for Enter.
constexpr Time kShortestWait = 60ms;
/// A screen that stands for less cannot be read. A program takes no longer to catch up with a resize.
constexpr Time kGlimpse = 300ms;
/// A redraw begins this soon after its clear. Programs wait up to 430 ms.
constexpr Time kRedrawDelay = 500ms;
/// Text that stands this long has been shown, and lines this far apart were not printed as one.
constexpr Time kStood = 1s;
/// Text that stands this long was there to be read, and is no tick of a clock or a dashboard.
constexpr Time kRead = 5s;
/// A wall or a popup that has not shown what it is after this long is taken for text.
constexpr Time kLookAhead = 30s;
/// A redraw is at least this many times as quick as the first showing; a second run is not.
constexpr int kRedrawSpeedUp = 3;
/// A longer pause starts a section.
constexpr Time kSectionPause = 5s;

// Counts

/// One or two of anything happen by chance.
constexpr int kSeveral = 3;
/// Nobody turns this many pages in a row, each for a blink: it is an animation.
constexpr std::size_t kDozens = 24;
/// The shortest commands, such as `ls`, have two keys.
constexpr int kTypedKeystrokes = 2;
/// From one look to the next, a clock or an age mostly changes only in its seconds.
constexpr std::size_t kClockFigures = 2;
/// The most rows that a program keeps for itself above its text, and beneath it.
constexpr int kHeaderRows = 3;
constexpr int kFooterRows = 10;
/// A detected section of fewer lines joins its neighbour, unless a command starts it.
constexpr std::size_t kSectionLines = 3;

// Text

/// Three or four words. Unrelated texts share this much by chance.
constexpr int kChance = 20;
/// A few lines. Even code and logs do not share this much by chance.
constexpr int kSure = 200;
/// One contradicted character outweighs this many repeated ones: in doubt, repeat.
constexpr int kConflict = 3;
/// A later form of a line keeps this share of it at its two ends, and one of a dashboard as much of its labels.
constexpr double kAlike = 0.6;
/// A wall or a bar spans this share of its pane. Titles and crossings take the rest.
constexpr double kMost = 0.8;

}  // namespace castdedup::dedup::thresholds
