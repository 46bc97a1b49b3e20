#pragma once

#include <cstddef>
#include <string>
#include <unordered_set>

#include "dedup/primary/stretch.hpp"
#include "dedup/superseded_log.hpp"

namespace castdedup {

/// Some programs keep all that they ever printed, earlier redraws included, and print it again as one. In such a
/// burst each earlier redraw begins as it did the first time, and repeats the text just before it.
class Replays {
 public:
  /// Notes how a stretch begins.
  void remember(const Stretch& stretch);
  /// Takes the extra copies out of lines [begin, end) of a stretch, and returns how many lines that was.
  std::size_t remove_from(Stretch& stretch, std::size_t begin, std::size_t end, SupersededLog& superseded) const;

 private:
  std::unordered_set<std::string> openings_;
};

}  // namespace castdedup
