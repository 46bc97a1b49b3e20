#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

namespace castdedup {

enum class Compression { None, Gzip, Zstd };

/// What asks zlib for gzip, with its largest window.
constexpr int kGzipWindow = 15 + 16;

/// What the first four bytes of a file say.
Compression compression_of(std::string_view start);

/// Streams over any number of zstd frames or gzip members.
class Decompressor {
 public:
  static std::unique_ptr<Decompressor> create(Compression compression);
  virtual ~Decompressor() = default;

  /// Takes what it can from `input` and returns the bytes written. Throws std::runtime_error on damage.
  virtual std::size_t decompress(std::string_view& input, std::span<char> output) = 0;
  /// Whether the data could end here.
  virtual bool between_frames() const = 0;
};

}  // namespace castdedup
