#pragma once

#include <string>
#include <string_view>

#include "io/decompressor.hpp"
#include "io/output.hpp"

namespace castdedup {

/// What a name that ends in `.gz` or `.zst` asks for.
Compression compression_for(std::string_view path);

/// An Output that compresses, if asked. Each block is a frame of its own, so a flush leaves a whole file.
class CompressedOutput {
 public:
  explicit CompressedOutput(const std::string& path) : CompressedOutput(path, compression_for(path)) {}
  CompressedOutput(const std::string& path, Compression compression) : output_(path), compression_(compression) {}

  void write(std::string_view bytes);
  void flush();
  /// Gives the file its name. Writing may go on afterwards.
  void commit();

 private:
  Output output_;
  Compression compression_;
  std::string block_;
};

}  // namespace castdedup
