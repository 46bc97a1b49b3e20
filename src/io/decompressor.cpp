#include "io/decompressor.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <new>
#include <stdexcept>
#include <string>

namespace castdedup {
namespace {

class ZstdDecompressor final : public Decompressor {
 public:
  std::size_t decompress(std::string_view& input, std::span<char> output) override {
    ZSTD_inBuffer from{input.data(), input.size(), 0};
    ZSTD_outBuffer to{output.data(), output.size(), 0};
    const std::size_t hint = ZSTD_decompressStream(context_.get(), &to, &from);
    if (ZSTD_isError(hint) != 0) throw std::runtime_error(std::string("bad zstd data: ") + ZSTD_getErrorName(hint));
    if (from.pos > 0 || to.pos > 0) between_frames_ = hint == 0;
    input.remove_prefix(from.pos);
    return to.pos;
  }

  bool between_frames() const override { return between_frames_; }

 private:
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  bool between_frames_ = true;
};

class GzipDecompressor final : public Decompressor {
 public:
  GzipDecompressor() {
    if (inflateInit2(&stream_, kGzipWindow) != Z_OK) throw std::bad_alloc();
  }
  GzipDecompressor(const GzipDecompressor&) = delete;
  GzipDecompressor& operator=(const GzipDecompressor&) = delete;
  ~GzipDecompressor() override { inflateEnd(&stream_); }

  std::size_t decompress(std::string_view& input, std::span<char> output) override {
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = static_cast<uInt>(input.size());
    stream_.next_out = reinterpret_cast<Bytef*>(output.data());
    stream_.avail_out = static_cast<uInt>(output.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    const std::size_t written = output.size() - stream_.avail_out;
    input.remove_prefix(input.size() - stream_.avail_in);
    if (status == Z_STREAM_END) inflateReset(&stream_);
    // zlib repeats an error on the next call, so the bytes before the damage can go out first.
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR && written == 0) {
      throw std::runtime_error(std::string("bad gzip data: ") + (stream_.msg ? stream_.msg : zError(status)));
    }
    return written;
  }

  bool between_frames() const override { return stream_.total_in == 0; }

 private:
  z_stream stream_{};
};

}  // namespace

Compression compression_of(std::string_view start) {
  if (start.starts_with("\x1f\x8b")) return Compression::Gzip;
  const bool skippable_frame = start.size() >= 4 && (start[0] & 0xf0) == 0x50 && start.substr(1, 3) == "\x2a\x4d\x18";
  if (start.starts_with("\x28\xb5\x2f\xfd") || skippable_frame) return Compression::Zstd;
  return Compression::None;
}

std::unique_ptr<Decompressor> Decompressor::create(Compression compression) {
  switch (compression) {
    case Compression::Gzip: return std::make_unique<GzipDecompressor>();
    case Compression::Zstd: return std::make_unique<ZstdDecompressor>();
    case Compression::None: break;
  }
  return nullptr;
}

}  // namespace castdedup
