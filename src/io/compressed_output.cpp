#include "io/compressed_output.hpp"

#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

#include <new>
#include <utility>

namespace castdedup {
namespace {

// Twice zstd's default window, so that starting a frame costs little.
constexpr std::size_t kFrameBytes = std::size_t{4} << 20;

std::string gzip_member(std::string_view bytes) {
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindow, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
      Z_OK) {
    throw std::bad_alloc();
  }
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

std::string zstd_frame(std::string_view bytes) {
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  packed.resize(size);
  return packed;
}

}  // namespace

Compression compression_for(std::string_view path) {
  if (path.ends_with(".gz")) return Compression::Gzip;
  return path.ends_with(".zst") ? Compression::Zstd : Compression::None;
}

std::string_view without_compression_suffix(std::string_view path) {
  return compression_for(path) == Compression::None ? path : path.substr(0, path.rfind('.'));
}

std::string compress(std::string_view bytes, Compression compression) {
  if (compression == Compression::None) return std::string(bytes);
  return compression == Compression::Gzip ? gzip_member(bytes) : zstd_frame(bytes);
}

CompressedOutput::CompressedOutput(const std::string& path, Compression compression)
    : output_(path), compression_(compression) {
  stream_.exceptions(std::ios::badbit);
}

void CompressedOutput::write(std::string_view bytes) {
  if (compression_ == Compression::None) {
    output_.stream() << bytes;
    return;
  }
  block_ += bytes;
  if (block_.size() >= kFrameBytes) flush();
}

void CompressedOutput::flush() {
  // Even an empty file needs a frame.
  if (!std::exchange(has_frame_, true) || !block_.empty()) output_.stream() << compress(block_, compression_);
  block_.clear();
  output_.stream().flush();
}

void CompressedOutput::commit() {
  flush();
  output_.commit();
}

std::streamsize CompressedOutput::xsputn(const char* bytes, std::streamsize count) {
  write({bytes, static_cast<std::size_t>(count)});
  return count;
}

CompressedOutput::int_type CompressedOutput::overflow(int_type character) {
  write(std::string(1, traits_type::to_char_type(character)));
  return character;
}

}  // namespace castdedup
