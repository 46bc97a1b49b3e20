#pragma once

#include <string>
#include <vector>

#include "cast/reader.hpp"
#include "secrets/glimpse.hpp"
#include "secrets/pieces.hpp"

namespace castdedup {

/// One secret, however often and in however many forms it was seen.
struct SecretFinding {
  /// When a rule first matched it.
  Time time{};
  Medium medium = Medium::Screen;
  std::string rule;
  /// The text around it, with it and all other secrets masked.
  std::string excerpt;
};

struct Scan {
  /// By time.
  std::vector<SecretFinding> findings;
  Pieces pieces;
};

/// With `threads`, a second one does the reading.
Scan scan(CastReader& reader, const Rules& rules, bool threads = false);

}  // namespace castdedup
