// Frames of three little-endian 32-bit numbers, for seconds since 1970, microseconds and length, and then the output.
#include <fmt/core.h>

#include "base/limits.hpp"
#include "cast/capture/capture.hpp"
#include "cast/character_joiner.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kFrameHeadBytes = 12;

struct FrameHead {
  Time time;
  std::size_t length = 0;
};

std::uint32_t number_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t number = 0;
  for (std::size_t byte = 4; byte-- > 0;) number = number << 8U | static_cast<unsigned char>(bytes[offset + byte]);
  return number;
}

/// Nothing if no recorder would write it.
std::optional<FrameHead> read_frame_head(std::string_view bytes) {
  const Time fraction(number_at(bytes, 4));
  if (fraction >= std::chrono::seconds(1) || number_at(bytes, 8) > limits::kLineBytes) return std::nullopt;
  return FrameHead{std::chrono::seconds(number_at(bytes, 0)) + fraction, number_at(bytes, 8)};
}

class Ttyrec final : public Capture {
 public:
  Ttyrec(LineReader& file, CaptureOptions options) : options_(std::move(options)) {
    const std::string_view start = file.peek_bytes(kFrameHeadBytes);
    const auto head = start.size() == kFrameHeadBytes ? read_frame_head(start) : std::nullopt;
    if (!head) {
      throw FileError(file.input().name(), start.empty() ? "not a ttyrec recording: the file is empty"
                                                         : "not a ttyrec recording: it does not start with a frame");
    }
    last_time_ = head->time;
    // Some recorders count from 0.
    if (head->time > std::chrono::years(1))
      header.timestamp = std::chrono::floor<std::chrono::seconds>(head->time).count();
  }

  std::optional<Event> next(LineReader& file) override {
    const std::uint64_t offset = file.offset();
    const auto damage = [&](std::string_view cause) {
      return FileError(file.input().name(), fmt::format("at byte {}: {}", offset, cause));
    };
    const std::string_view start = file.take_bytes(kFrameHeadBytes);
    if (start.empty()) return std::nullopt;
    const auto head = start.size() < kFrameHeadBytes ? FrameHead{last_time_, 1} : read_frame_head(start);
    // With its length goes the way to all later frames, which must not be dropped with a mere warning.
    if (!head) {
      throw damage(fmt::format("the frame is damaged, or over the limit of {} MiB", limits::kLineBytes / limits::kMiB));
    }
    const std::string_view bytes = file.take_bytes(head->length);
    if (bytes.size() < head->length) {
      if (options_.is_growing) return std::nullopt;
      options_.report(damage("the last frame is cut short; is the file still being written?"));
    }
    data_ = joiner_.join(bytes);
    return Event{head->time - std::exchange(last_time_, head->time), EventKind::Output, data_};
  }

 private:
  CaptureOptions options_;
  Time last_time_{};
  CharacterJoiner joiner_;
  std::string data_;
};

}  // namespace

std::unique_ptr<Capture> open_ttyrec(LineReader& file, CaptureOptions options) {
  return std::make_unique<Ttyrec>(file, std::move(options));
}

}  // namespace castdedup
