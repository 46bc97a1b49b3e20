// A recording's checkpoints as a file. docs/replay.md describes the format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "replay/bytes.hpp"
#include "replay/checkpoints.hpp"

namespace castdedup {

constexpr int kIndexVersion = 2;

/// Tells one recording from another, wherever and whenever it was copied.
struct Fingerprint {
  std::uint64_t stored_bytes = 0;
  /// Of every byte; in version 1, only of samples.
  std::uint64_t hash = 0;

  bool operator==(const Fingerprint&) const = default;
};

struct Index {
  Fingerprint source;
  /// The size that the recording was started at.
  Size size;
  Time duration{};
  /// In order. The start needs none.
  std::vector<Checkpoint> checkpoints;
  /// Stands for the recording's inode and its last change, or is 0. While it holds, the hash need not be checked.
  std::uint64_t stamp = 0;
  int version = kIndexVersion;

  bool operator==(const Index&) const = default;
};

std::string encode_index(const Index& index);

/// Safe on any bytes; throws DecodeError. States are checked when they are unpacked, since few ever are.
Index decode_index(std::string_view bytes);

/// Whether an encoded index is still as it was written. It stands apart so that a fuzzer gets past it.
bool checksum_matches(std::string_view bytes);

}  // namespace castdedup
