// A recording's checkpoints as a file. docs/replay.md describes the format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "replay/bytes.hpp"
#include "replay/checkpoints.hpp"

namespace castdedup {

/// Tells one recording from another without reading all of it, wherever and whenever it was copied.
struct Fingerprint {
  std::uint64_t stored_bytes = 0;
  std::uint64_t sample_hash = 0;

  bool operator==(const Fingerprint&) const = default;
};

struct Index {
  Fingerprint source;
  /// The size that the recording was started at.
  Size size;
  Time duration{};
  /// In order. The start needs none.
  std::vector<Checkpoint> checkpoints;

  bool operator==(const Index&) const = default;
};

std::string encode_index(const Index& index);

/// Safe on any bytes; throws DecodeError. States are checked when they are unpacked, since few ever are.
Index decode_index(std::string_view bytes);

/// Whether an encoded index is still as it was written. It stands apart so that a fuzzer gets past it.
bool checksum_matches(std::string_view bytes);

}  // namespace castdedup
