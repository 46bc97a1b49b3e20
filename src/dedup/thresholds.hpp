// Every threshold of dedup, with its reason. Lengths count key characters: see key.hpp.
#pragma once

#include <chrono>
#include <cstddef>

#include "base/moment.hpp"

namespace castdedup::thresholds {

using namespace std::chrono_literals;

// Time

/// Writes this close together are one stroke of the program; a person sees them at once.
constexpr Time kStroke = 50ms;
/// A burst goes on over gaps up to this long. Programs wait up to 430 ms inside a redraw.
constexpr Time kBurstGap = 500ms;
/// On a slow link a redraw goes on over gaps up to this long, if it arrives in blocks of `kSlowLinkLines`.
constexpr Time kSlowLinkGap = 5s;
constexpr std::size_t kSlowLinkLines = 8;
/// A stored copy is printed as fast as the link allows, at least a line in this time.
constexpr Time kReplayLineTime = 3ms;
/// Screens this soon after a burst began show what it drew, before the program wrote over it.
constexpr Time kEcho = 250ms;
/// A redraw is at least this many times as quick as the first showing; a second run is not.
constexpr int kRedrawSpeedUp = 3;
/// For this long after a resize, a program may still paint for the old size, which garbles the screen.
constexpr Time kResizeLag = 300ms;
/// A screen that stands for less cannot be read, so several in a row are an animation.
constexpr Time kGlimpse = 300ms;
/// Text that stands this long has been shown, and lines this far apart were not printed as one.
constexpr Time kStood = 1s;
/// A longer pause starts a section.
constexpr Time kSectionPause = 5s;

// Text

/// The shortest commands, such as `ls`, have two keys.
constexpr int kTypedKeystrokes = 2;
/// In an input box there is no Enter to go by, and streamed text sometimes grows by a letter too.
constexpr int kBoxKeystrokes = 4;
/// An input box, with the hints and the spinner that are repainted along with it, takes no more rows.
constexpr std::size_t kBoxRows = 16;
/// Two or three words. Shorter matches happen by chance, and count only as whole lines.
constexpr std::size_t kShortestMatch = 12;
/// Up to this many lines between two matches were edited, whatever they became.
constexpr std::size_t kEditedLines = 2;
/// A copy inside one burst needs this many lines: real output repeats a line or two all the time.
constexpr std::size_t kReplayLines = 6;
/// A match is chance if the text on both sides of it differs for more than this share of its length.
constexpr double kChanceConflict = 0.25;
/// How much settled text a redraw may leave out, against what it repeats: of text that took time to appear, and of
/// text that was printed at once, where only a stray line may be missing.
constexpr double kHistoryOmitted = 2;
constexpr double kBannerOmitted = 0.02;
/// A line that keeps this share of its words is a later form of itself.
constexpr double kSameLineWords = 0.5;
/// A screen is a refresh if this share of its text has a later form on the next, and `kRefreshInPlace` on its row.
constexpr double kRefreshAnywhere = 0.7;
constexpr double kRefreshInPlace = 0.4;
/// A detected section of fewer lines joins its neighbour, unless a command starts it.
constexpr std::size_t kSectionLines = 3;

// Fullscreen

/// A row that is rewritten this often in place is a spinner or a status line.
constexpr int kRestlessEdits = 3;
/// A header or a status line stands within this many rows of the top or the bottom.
constexpr std::size_t kEdgeRows = 3;
/// This many rows that move as one have scrolled.
constexpr int kScrolledRows = 3;
/// This many rows with new figures, on a screen that has mostly changed, make it a dashboard.
constexpr int kNewFigures = 2;
/// This many glimpsed pages in a row, with no scrolling, are an animation.
constexpr int kAnimationPages = 4;

}  // namespace castdedup::thresholds
