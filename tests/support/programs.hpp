#pragma once

#include <string>
#include <vector>

#include "support/random_output.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {

using Rows = std::vector<std::string>;

/// `PREFIX FIRST` to `PREFIX LAST`, a line each.
std::string numbered(const std::string& prefix, int first, int last);

/// Wraps at blanks, as a program does. It counts bytes, so no word may take more columns than that.
Rows wrapped(std::string_view text, int cols);
std::string joined(const Rows& rows);

/// Paints a whole frame, row by row.
std::string paint(const Rows& rows);

/// A recording, and what a person would say that it showed.
struct Story {
  Recording recording;
  std::string transcript;
};

/// A shell in which commands are typed and run again, and an agent that prints, redraws and is resized. Its text
/// repeats itself as real text does.
Story random_story(Dice& dice);

/// Runs of a build, each at its own pace after a clear. Since equal runs may pass for one, the transcript has only
/// their errors.
Story random_watcher(Dice& dice);

/// The same events, with each pause changed.
Recording retimed(const Recording& recording, Time (*change)(Time));

/// The same output at the same times, cut into other events.
Recording recut(const Recording& recording, Dice& dice);

}  // namespace castdedup::testing
