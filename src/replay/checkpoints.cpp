#include "replay/checkpoints.hpp"

#include <algorithm>
#include <utility>

namespace castdedup {
namespace {

/// The entry counts twice, since a growing vector may be half empty. It is also more than an index spends on it.
std::size_t bytes_of(const Checkpoint& checkpoint) {
  return 2 * sizeof checkpoint + checkpoint.state.size();
}

}  // namespace

Checkpoints::Checkpoints(Checkpoint start, CheckpointOptions options) : options_(options) {
  add(std::move(start));
}

bool Checkpoints::due(const Headway& headway, Size size) const {
  const Headway& last = all_.back().headway;
  const auto cells = static_cast<std::uint64_t>(size.cols) * static_cast<std::uint64_t>(size.rows);
  return headway.position.events > last.position.events &&
         headway.work >= last.work + std::max(options_.spacing, cells);
}

void Checkpoints::add(Checkpoint checkpoint) {
  checkpoint.state.shrink_to_fit();
  bytes_ += bytes_of(checkpoint);
  all_.push_back(std::move(checkpoint));
  while (bytes_ > options_.budget_bytes && all_.size() > 1) thin_out();
}

const Checkpoint& Checkpoints::last_within(const Spot& goal) const {
  const auto is_within = [&](const Checkpoint& each) { return each.headway.spot().within(goal); };
  return *std::prev(std::partition_point(all_.begin() + 1, all_.end(), is_within));
}

void Checkpoints::thin_out() {
  options_.spacing = 2 * std::max<std::uint64_t>(options_.spacing, 1);
  bytes_ = 0;
  for (Checkpoint& each : std::exchange(all_, {})) {
    if (!all_.empty() && each.headway.work - all_.back().headway.work < options_.spacing) continue;
    bytes_ += bytes_of(each);
    all_.push_back(std::move(each));
  }
}

}  // namespace castdedup
