#include "replay/index_file.hpp"

#include <fcntl.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/limits.hpp"
#include "io/output.hpp"

namespace castdedup {
namespace fs = std::filesystem;
namespace {

constexpr std::uint64_t kSamples = 64;
constexpr std::size_t kSampleBytes = 4096;
/// An index takes at most 2% of its recording, but that would leave a small one no checkpoint at all.
constexpr std::uint64_t kRecordingShare = 50;
constexpr std::uint64_t kSmallestBudget = 32 << 10;
/// Far more than is ever written.
constexpr std::uint64_t kLargestIndex = 16 * limits::kMiB;

Timeline::Opener opener_of(const std::string& recording, const ReadOptions& options) {
  return [=] { return CastReader(Input::open(recording), options); };
}

Index read_index(const std::string& recording, Size size) {
  Input input = Input::open(index_path(recording));
  require_sound(input.compression() == Compression::None && input.stored_size() <= kLargestIndex);
  const std::string bytes = input.read_all();
  Index index = decode_index(bytes);
  require_sound(checksum_matches(bytes));
  if (index.source != fingerprint_of(recording)) throw DecodeError("the index is stale: the recording has changed");
  if (index.size != size) throw DecodeError("the index was made at the size " + to_string(index.size));
  return index;
}

}  // namespace

std::string index_path(const std::string& recording) {
  return recording + ".idx";
}

Fingerprint fingerprint_of(const std::string& recording) {
  const Descriptor file(::open(recording.c_str(), O_RDONLY | O_CLOEXEC));
  const off_t size = file ? ::lseek(file.get(), 0, SEEK_END) : -1;
  if (size < 0) throw FileError::from_errno(recording, "open");
  Fingerprint fingerprint{static_cast<std::uint64_t>(size)};
  const std::uint64_t last_start = std::max(fingerprint.stored_bytes, kSampleBytes) - kSampleBytes;
  std::array<char, kSampleBytes> block{};
  for (std::uint64_t sample = 0; sample < kSamples; ++sample) {
    const auto start = static_cast<off_t>(last_start * sample / (kSamples - 1));
    const ssize_t count = ::pread(file.get(), block.data(), block.size(), start);
    if (count < 0) throw FileError::from_errno(recording, "read");
    fingerprint.sample_hash =
        XXH3_64bits_withSeed(block.data(), static_cast<std::size_t>(count), fingerprint.sample_hash);
  }
  return fingerprint;
}

IndexSummary write_index(const std::string& recording, const ReadOptions& options,
                         const std::function<void(const Input&)>& progress) {
  // Taken first, so that a recording which grows meanwhile makes the index stale.
  const Fingerprint source = fingerprint_of(recording);
  const std::size_t budget =
      std::clamp(source.stored_bytes / kRecordingShare, kSmallestBudget, CheckpointOptions{}.budget_bytes);
  Timeline timeline(opener_of(recording, options), {.budget_bytes = budget});
  refuse_same_file(recording, index_path(recording));
  Output output(index_path(recording));
  timeline.seek(kEnd, [&](const Event& /*event*/) {
    if (progress) progress(timeline.input());
  });
  const std::vector<Checkpoint>& all = timeline.checkpoints().all();
  output.stream() << encode_index({source, timeline.header().size, timeline.here().time, {all.begin() + 1, all.end()}});
  output.commit();
  return {all.size(), output.bytes_written()};
}

Timeline open_timeline(const std::string& recording, const ReadOptions& options) {
  Timeline timeline(opener_of(recording, options));
  std::error_code ignored;
  // An index would jump over the damage that `strict` is to find.
  if (options.strict || !fs::is_regular_file(index_path(recording), ignored)) return timeline;
  const auto reject = [recording, warn = options.warn](const std::string& cause) {
    if (warn) warn({index_path(recording), cause + "; it is not used, and `castdedup index` writes a new one"});
  };
  try {
    timeline.adopt(read_index(recording, timeline.header().size),
                   [reject](const DecodeError& error) { reject(error.what()); });
  } catch (const DecodeError& error) {
    reject(error.what());
  } catch (const FileError& error) {
    reject(error.cause());
  }
  return timeline;
}

}  // namespace castdedup
