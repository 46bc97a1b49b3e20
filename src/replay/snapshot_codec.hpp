// Snapshots as bytes. They are stored in indexes, so a change here, or in what the terminal makes of a recording,
// needs a new index version.
#pragma once

#include <string>
#include <string_view>

#include "replay/bytes.hpp"
#include "terminal/snapshot.hpp"

namespace castdedup {

std::string encode_snapshot(const Snapshot& snapshot);

/// Safe on any bytes: it throws DecodeError, or returns a snapshot that Terminal can restore.
Snapshot decode_snapshot(std::string_view bytes);

/// Encoded, then compressed with LZ4.
std::string pack_snapshot(const Snapshot& snapshot);

/// As safe as `decode_snapshot`.
Snapshot unpack_snapshot(std::string_view bytes);

}  // namespace castdedup
