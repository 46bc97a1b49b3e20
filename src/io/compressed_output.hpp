#pragma once

#include <string>
#include <string_view>

#include "io/decompressor.hpp"
#include "io/output.hpp"

namespace castdedup {

/// What a name that ends in `.gz` or `.zst` asks for.
Compression compression_for(std::string_view path);
/// Without a last `.gz` or `.zst`.
std::string_view without_compression_suffix(std::string_view path);

/// As one gzip member or zstd frame.
std::string compress(std::string_view bytes, Compression compression);

/// An Output that compresses, if asked. Each block is a frame of its own, so a flush leaves a whole file.
class CompressedOutput : private std::streambuf {
 public:
  explicit CompressedOutput(const std::string& path) : CompressedOutput(path, compression_for(path)) {}
  CompressedOutput(const std::string& path, Compression compression);

  std::ostream& stream() { return compression_ == Compression::None ? output_.stream() : stream_; }
  void write(std::string_view bytes);
  void flush();
  /// Gives the file its name. Writing may go on afterwards.
  void commit();

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int_type overflow(int_type character) override;

  Output output_;
  Compression compression_;
  std::string block_;
  bool has_frame_ = false;
  std::ostream stream_{this};
};

}  // namespace castdedup
