// A terminal that can be moved to any place in a recording. Going back restores a checkpoint and plays the events
// after it again. Only checkpoints are held: the events are read anew, so memory keeps to the budget at any length.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cast/reader.hpp"
#include "replay/index.hpp"
#include "terminal/terminal.hpp"

namespace castdedup {

/// Where a move came to rest.
enum class Reached { Start, Middle, End };

struct MarkerSpot {
  /// Just before the marker's event, at its time.
  Spot spot;
  std::string label;
};

class Timeline {
 public:
  /// Gives a new reader of the same recording each time.
  using Opener = std::function<CastReader()>;
  using Listener = std::function<void(const Event&)>;

  explicit Timeline(Opener open, CheckpointOptions options = {});
  /// Takes the checkpoints of an index, before any move. Should one prove damaged, all are dropped.
  void adopt(Index index, std::function<void(const DecodeError&)> on_damage);

  /// A listener hears every event that is played, so with one no checkpoint is used to get ahead.
  Reached seek(const Spot& goal, const Listener& listener = {});
  /// Backwards for a negative count.
  Reached step_events(std::int64_t count, const Listener& listener = {});
  Reached step_bytes(std::int64_t count);
  Reached next_checkpoint();
  Reached previous_checkpoint();

  /// Takes in what has been added to a recording that is still being written. Returns whether there was any.
  bool catch_up();

  /// An event that is partly played counts. The time may lie between two events.
  Spot here() const;
  Reached reached() const;
  /// Nothing at the end.
  std::optional<Time> next_time() const { return next_ ? std::optional(next_->time) : std::nullopt; }
  Terminal& terminal() { return terminal_; }

  const Header& header() const { return reader_.header(); }
  const Input& input() const { return reader_.input(); }
  const CastReader& reader() const { return reader_; }
  const Checkpoints& checkpoints() const { return checkpoints_; }
  CastReader open() const { return open_(); }
  // These read through the recording once, without playing it. An index knows the duration.
  Time duration();
  const std::vector<MarkerSpot>& markers();

 private:
  Spot played() const;
  void survey();
  void restore(const Checkpoint& checkpoint);
  bool play_next(const Spot& goal, const Listener& listener);

  Opener open_;
  CheckpointOptions options_;
  CastReader reader_;
  Checkpoints checkpoints_;
  std::function<void(const DecodeError&)> on_damage_;
  std::optional<Time> duration_;
  std::vector<MarkerSpot> markers_;
  /// After the last event that has been searched for markers, and the size of the file then.
  ReadPosition surveyed_;
  std::optional<std::uint64_t> surveyed_size_;

  Terminal terminal_;
  /// Up to the last whole event.
  Headway headway_;
  std::optional<Event> next_;
  /// How many of the next event's bytes have been played.
  std::size_t fed_ = 0;
  Time time_{};
};

}  // namespace castdedup
