// The limits on a recording, set well above real use. docs/limits.md says what happens past each.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace castdedup::limits {

constexpr std::size_t kMiB = std::size_t{1} << 20;

// Past these a recording is refused.
constexpr int kScreenSide = 10'000;
constexpr int kScreenCells = 2'000'000;        // such a screen, resized to one column, fits in 1 GiB
constexpr std::size_t kLineBytes = 32 * kMiB;  // simdjson reserves 14 times a line, which must fit in 1 GiB
constexpr std::size_t kTimingLineBytes = kMiB;
constexpr std::size_t kOpeningBytes = 64 * kMiB;  // a header, or all of a v1 recording
constexpr int kHeaderValues = 1000;
constexpr int kJsonDepth = 64;
constexpr int kYears = 100;  // keeps sums of microseconds far from overflow
constexpr std::chrono::microseconds kDuration = std::chrono::years(kYears);

// Past these the terminal clamps.
constexpr std::size_t kOscBytes = 4096;
constexpr std::size_t kCsiBytes = 256;
constexpr std::size_t kCsiParameters = 32;
constexpr int kCsiValue = 65'535;
constexpr std::size_t kCharacterBytes = 64;  // one character with all its marks
constexpr std::size_t kJoinedLineBytes = 16 * kMiB;

/// The last second of the year 9999.
constexpr std::int64_t kTimestamp = 253'402'300'799;

}  // namespace castdedup::limits
