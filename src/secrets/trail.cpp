#include "secrets/trail.hpp"

#include <algorithm>
#include <utility>

#include "text/text_run.hpp"

namespace castdedup {
namespace {

/// Quick fingers put this many keys into one frame.
constexpr std::size_t kMostKeys = 3;

}  // namespace

std::vector<ByteOffset> Trail::follow(const Glimpse& glimpse, const std::vector<bool>& found) {
  const std::string_view text = glimpse.text;
  const ByteOffset seen = newest_;
  std::size_t longest = 0;
  std::vector<ByteOffset> starts;
  for (std::size_t end = 1; end <= glimpse.offsets.size(); ++end) {
    const ByteOffset offset = glimpse.offsets[end - 1];
    if (offset == kNoOffset || offset < seen) continue;
    newest_ = std::max(newest_, offset + 1);
    if (end < text.size() && text[end] != ' ' && is_printable_ascii(text[end])) continue;
    const std::size_t length = found[end - 1] ? kStretchBytes : pieces_.start_at_end(text.substr(0, end));
    if (length > longest) starts.clear();
    longest = std::max(longest, length);
    if (length == longest && !found[end - 1])
      starts.insert(starts.end(), glimpse.offsets.data() + end - length, glimpse.offsets.data() + end);
  }
  if (longest == 0) return {};
  const std::size_t last = std::exchange(length_, longest);
  // After a single key, the next may be of anything.
  if (std::max(last, longest) - std::min(last, longest) > kMostKeys || (last == 1 && (longest == 1 || is_proven_))) {
    unproven_.clear();
    is_proven_ = false;
  }
  is_proven_ |= longest == kStretchBytes;
  unproven_.insert(unproven_.end(), starts.begin(), starts.end());
  return is_proven_ ? std::exchange(unproven_, {}) : std::vector<ByteOffset>();
}

}  // namespace castdedup
