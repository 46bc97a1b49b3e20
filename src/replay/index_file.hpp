// The index that lies beside a recording.
#pragma once

#include <functional>
#include <string>

#include "replay/timeline.hpp"

namespace castdedup {

std::string index_path(const std::string& recording);

Fingerprint fingerprint_of(const std::string& recording);

struct IndexSummary {
  std::size_t checkpoints = 0;
  std::uint64_t bytes = 0;
};

/// Plays a recording and writes its index. `progress` is shown the input after each event.
IndexSummary write_index(const std::string& recording, const ReadOptions& options,
                         const std::function<void(const Input&)>& progress = {});

/// Uses the index if there is one and it is sound; `options.warn` is told of one that is not. One of an older
/// version is first written anew.
Timeline open_timeline(const std::string& recording, const ReadOptions& options);

}  // namespace castdedup
