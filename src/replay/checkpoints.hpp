#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cast/reader.hpp"
#include "replay/spot.hpp"

namespace castdedup {

/// How far a recording has been played.
struct Headway {
  ReadPosition position;
  /// Of output.
  std::uint64_t bytes = 0;
  /// What playing up to here costs, counted in bytes of plain output.
  std::uint64_t work = 0;

  Spot spot() const { return {position.events, position.clock, bytes}; }
  bool operator==(const Headway&) const = default;
};

/// A place between two events from which playing can go on.
struct Checkpoint {
  Headway headway;
  /// From `pack_snapshot`.
  std::string state;

  bool operator==(const Checkpoint&) const = default;
};

struct CheckpointOptions {
  std::size_t budget_bytes = std::size_t{4} << 20;
  /// The least work between two checkpoints: a millisecond or two, which nobody notices in a step back.
  std::uint64_t spacing = std::uint64_t{128} << 10;
};

/// Checkpoints in order, evenly spaced by work. Over the budget, the spacing doubles. The first always stays.
class Checkpoints {
 public:
  Checkpoints(Checkpoint start, CheckpointOptions options);

  /// Whether a checkpoint should be added here. A large screen is costly to save, so it waits longer.
  bool due(const Headway& headway, Size size) const;
  /// It must lie after all the others.
  void add(Checkpoint checkpoint);

  const Checkpoint& last_within(const Spot& goal) const;
  const std::vector<Checkpoint>& all() const { return all_; }
  std::size_t bytes() const { return bytes_; }

 private:
  void thin_out();

  CheckpointOptions options_;
  std::vector<Checkpoint> all_;
  std::size_t bytes_ = 0;
};

}  // namespace castdedup
