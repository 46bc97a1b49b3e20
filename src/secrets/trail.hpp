#pragma once

#include <vector>

#include "secrets/glimpse.hpp"
#include "secrets/pieces.hpp"

namespace castdedup {

/// A program that paints its line anew for each key shows the first keys of a secret in frames of their own. They are
/// too few to be known for a piece, but for this: key by key they grow into one, or are what is left of one.
class Trail {
 public:
  explicit Trail(const Pieces& pieces) : pieces_(pieces) {}

  /// Takes each glimpse of the screen, with what was found in it. Returns what has now proved to be secret.
  std::vector<ByteOffset> follow(const Glimpse& glimpse, const std::vector<bool>& found);

 private:
  const Pieces& pieces_;
  /// Only what was printed after this counts.
  ByteOffset newest_ = 0;
  /// Of the last start that was seen; `kStretchBytes` for a piece.
  std::size_t length_ = 0;
  bool is_proven_ = false;
  std::vector<ByteOffset> unproven_;
};

}  // namespace castdedup
