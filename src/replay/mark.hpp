#pragma once

#include <string>
#include <string_view>

#include "cast/reader.hpp"
#include "replay/spot.hpp"

namespace castdedup {

/// Adds a marker event to a recording, atomically, and returns its time. Every other byte stays, except that in v3
/// the next event's interval shrinks by the marker's. Compression is kept, and an index is written anew.
/// Throws FileError.
Time add_marker(const std::string& recording, const Spot& spot, std::string_view label,
                const ReadOptions& options = {});

/// The same for the bytes of a recording.
std::string with_marker(const std::string& recording, const Spot& spot, std::string_view label);

}  // namespace castdedup
