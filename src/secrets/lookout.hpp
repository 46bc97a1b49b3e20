#pragma once

#include <span>

#include "cast/reader.hpp"
#include "secrets/glimpse.hpp"
#include "secrets/rules.hpp"

namespace castdedup {

/// Hears of a glimpse, and of what the rules match in it. A guess has no matches.
using Sighted = std::function<void(const Glimpse&, std::span<const SecretMatch>)>;

/// Goes through all that a recording holds. With `is_traced`, its screens and its output have offsets. Returns the
/// offset at which each event ends.
std::vector<ByteOffset> look_through(CastReader& reader, const Rules& rules, bool is_traced, const Sighted& sighted);

}  // namespace castdedup
