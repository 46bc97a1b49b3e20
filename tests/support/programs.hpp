#pragma once

#include <string>
#include <vector>

#include "support/random_output.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {

/// `PREFIX FIRST` to `PREFIX LAST`, a line each.
std::string numbered(const std::string& prefix, int first, int last);

/// Paints a whole frame on the alternate screen, row by row.
std::string paint(const std::vector<std::string>& rows);

/// A recording, and what a person would say that it showed.
struct Story {
  Recording recording;
  std::string transcript;
};

/// A shell in which commands are typed and run again, and an agent that prints, redraws and is resized. Its text
/// repeats itself as real text does.
Story random_story(Dice& dice);

/// A fullscreen program that streams text between a header and a footer, and is scrolled back and forth.
Story random_fullscreen_story(Dice& dice);

/// The same output at the same times, cut into other events.
Recording recut(const Recording& recording, Dice& dice);

}  // namespace castdedup::testing
