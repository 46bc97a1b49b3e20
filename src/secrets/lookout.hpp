#pragma once

#include <span>

#include "cast/reader.hpp"
#include "secrets/glimpse.hpp"
#include "secrets/rules.hpp"

namespace castdedup {

/// Hears of a glimpse, and of what the rules match in it. A guess has no matches.
using Sighted = std::function<void(const Glimpse&, std::span<const SecretMatch>)>;

struct Looking {
  /// Screens and output have offsets.
  bool is_traced = false;
  /// A second thread does the reading. The glimpses are the same.
  bool threads = false;
};

/// Goes through all that a recording holds. If that is traced, it returns the offset at which each event ends.
std::vector<ByteOffset> look_through(CastReader& reader, const Rules& rules, Looking looking, const Sighted& sighted);

}  // namespace castdedup
