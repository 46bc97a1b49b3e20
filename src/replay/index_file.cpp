#include "replay/index_file.hpp"

#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <filesystem>
#include <tuple>

#include "base/limits.hpp"
#include "io/file_hash.hpp"
#include "io/output.hpp"

namespace castdedup {
namespace fs = std::filesystem;
namespace {

/// An index takes at most 2% of its recording, but that would leave a small one no checkpoint at all.
constexpr std::uint64_t kRecordingShare = 50;
constexpr std::uint64_t kSmallestBudget = 32 << 10;
/// Far more than is ever written.
constexpr std::uint64_t kLargestIndex = 16 * limits::kMiB;

Timeline::Opener opener_of(const std::string& recording, const ReadOptions& options) {
  return [=] { return CastReader(Input::open(recording), options); };
}

/// No program can set a file's time of change. But that clock moves in ticks, so a change in this very tick, or a file
/// system that counts whole seconds, gives no stamp: the next change could go unseen.
std::uint64_t stamp_of(const std::string& recording) {
  timespec now{};
  ::clock_gettime(CLOCK_REALTIME_COARSE, &now);
  struct stat status {};
  if (::stat(recording.c_str(), &status) != 0) return 0;
  const auto [seconds, nanoseconds] = status.st_ctim;
  if (nanoseconds == 0 || std::tie(seconds, nanoseconds) >= std::tie(now.tv_sec, now.tv_nsec)) return 0;
  const std::array facts = {static_cast<std::int64_t>(status.st_dev), static_cast<std::int64_t>(status.st_ino),
                            status.st_size, seconds, nanoseconds};
  return XXH3_64bits(facts.data(), sizeof facts);
}

/// The same bytes give other events in another format, or with another timing file.
Fingerprint fingerprint_as_read(const std::string& recording, const ReadOptions& options) {
  Fingerprint fingerprint = fingerprint_of(recording);
  const std::string timing = timing_file_for(recording, options);
  fingerprint.hash += static_cast<std::uint64_t>(options.format) + (timing.empty() ? 0 : hash_of_file(timing));
  return fingerprint;
}

Index read_index(const std::string& recording, Size size) {
  Input input = Input::open(index_path(recording));
  require_sound(input.compression() == Compression::None && input.stored_size() <= kLargestIndex);
  const std::string bytes = input.read_all();
  Index index = decode_index(bytes);
  require_sound(checksum_matches(bytes));
  if (index.size != size) throw DecodeError("the index was made at the size " + to_string(index.size));
  return index;
}

/// An older index cannot tell whether its recording was edited, and its screens are those of an older terminal. So it
/// is made anew, or else left aside: the recording plays without it.
std::optional<Index> current_index(const std::string& recording, const ReadOptions& options, Size size) {
  Index index = read_index(recording, size);
  if (index.version < kIndexVersion) {
    try {
      write_index(recording, {.size = options.size});
    } catch (const FileError&) {
      return std::nullopt;
    }
    index = read_index(recording, size);
  }
  const bool is_untouched =
      options.format == InputFormat::Cast && index.stamp != 0 && index.stamp == stamp_of(recording);
  if (!is_untouched && index.source != fingerprint_as_read(recording, options)) {
    throw DecodeError("the index is stale: the recording has changed");
  }
  return index;
}

}  // namespace

std::string index_path(const std::string& recording) {
  return recording + ".idx";
}

Fingerprint fingerprint_of(const std::string& recording) {
  const std::uint64_t hash = hash_of_file(recording);
  return {fs::file_size(recording), hash};
}

IndexSummary write_index(const std::string& recording, const ReadOptions& options,
                         const std::function<void(const Input&)>& progress) {
  refuse_same_file(recording, index_path(recording));
  // Taken first, so that a recording which grows meanwhile makes the index stale.
  const std::uint64_t stamp = options.format == InputFormat::Cast ? stamp_of(recording) : 0;
  const Fingerprint source = fingerprint_as_read(recording, options);
  const std::size_t budget =
      std::clamp(source.stored_bytes / kRecordingShare, kSmallestBudget, CheckpointOptions{}.budget_bytes);
  Timeline timeline(opener_of(recording, options), {.budget_bytes = budget});
  Output output(index_path(recording));
  output.protect_like(recording);
  timeline.seek(kEnd, [&](const Event& /*event*/) {
    if (progress) progress(timeline.input());
  });
  const std::vector<Checkpoint>& all = timeline.checkpoints().all();
  output.stream() << encode_index(
      {source, timeline.header().size, timeline.here().time, {all.begin() + 1, all.end()}, stamp});
  output.commit();
  return {all.size(), output.bytes_written()};
}

Timeline open_timeline(const std::string& recording, const ReadOptions& options) {
  Timeline timeline(opener_of(recording, options));
  std::error_code ignored;
  // An index would jump over the damage that `strict` is to find, and its screens are not censored.
  if (options.strict || options.censor || !fs::is_regular_file(index_path(recording), ignored)) return timeline;
  const auto reject = [recording, warn = options.warn](const std::string& cause) {
    if (warn) warn({index_path(recording), cause + "; it is not used, and `castdedup index` writes a new one"});
  };
  try {
    if (auto index = current_index(recording, options, timeline.header().size)) {
      timeline.adopt(*std::move(index), [reject](const DecodeError& error) { reject(error.what()); });
    }
  } catch (const DecodeError& error) {
    reject(error.what());
  } catch (const FileError& error) {
    reject(error.cause());
  }
  return timeline;
}

}  // namespace castdedup
