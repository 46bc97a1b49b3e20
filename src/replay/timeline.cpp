#include "replay/timeline.hpp"

#include <algorithm>

#include "replay/snapshot_codec.hpp"

namespace castdedup {
namespace {

/// Reading an event and setting the clock cost about as much as this many bytes of output.
constexpr std::uint64_t kWorkPerEvent = 32;

std::uint64_t work_of(const Event& event) {
  const auto reflowed_cells = event.kind == EventKind::Resize ? event.size.cols * event.size.rows : 0;
  return kWorkPerEvent + event.data.size() + static_cast<std::uint64_t>(reflowed_cells);
}

Checkpoint start_checkpoint(const CastReader& reader) {
  return {{reader.position()}, pack_snapshot(Terminal(reader.header().size).snapshot())};
}

}  // namespace

Timeline::Timeline(Opener open, CheckpointOptions options)
    : open_(std::move(open)),
      options_(options),
      reader_(open_()),
      checkpoints_(start_checkpoint(reader_), options),
      terminal_(header().size),
      headway_{reader_.position()},
      next_(reader_.next()) {}

void Timeline::adopt(Index index, std::function<void(const DecodeError&)> on_damage) {
  for (Checkpoint& checkpoint : index.checkpoints) checkpoints_.add(std::move(checkpoint));
  duration_ = index.duration;
  on_damage_ = std::move(on_damage);
}

Reached Timeline::seek(const Spot& goal, const Listener& listener) {
  const Checkpoint& nearest = checkpoints_.last_within(goal);
  const bool gets_ahead = !listener && nearest.headway.position.events > headway_.position.events;
  if (gets_ahead || !played().within(goal)) restore(nearest);
  while (play_next(goal, listener)) {
  }
  time_ = played().time;
  if (next_ && goal.time != kEnd.time) time_ = std::clamp(goal.time, time_, next_->time);
  return reached();
}

Reached Timeline::step_events(std::int64_t count, const Listener& listener) {
  const std::int64_t from = count > 0 ? headway_.position.events : played().events;
  return seek({.events = static_cast<std::uint32_t>(std::clamp<std::int64_t>(from + count, 0, kEnd.events))}, listener);
}

Reached Timeline::step_bytes(std::int64_t count) {
  const std::int64_t bytes = static_cast<std::int64_t>(played().bytes) + count;
  return seek(bytes > 0 ? Spot{.bytes = static_cast<std::uint64_t>(bytes)} : kStart);
}

Reached Timeline::next_checkpoint() {
  const auto is_ahead = [from = headway_.position.events](const Checkpoint& each) {
    return each.headway.position.events > from;
  };
  while (!is_ahead(checkpoints_.all().back())) {
    if (!play_next(kEnd, {})) return seek(kEnd);
  }
  return seek(std::find_if(checkpoints_.all().begin(), checkpoints_.all().end(), is_ahead)->headway.spot());
}

Reached Timeline::previous_checkpoint() {
  return seek(checkpoints_.last_within({.events = std::max(played().events, 1U) - 1}).headway.spot());
}

Spot Timeline::here() const {
  return {played().events, time_, played().bytes};
}

Reached Timeline::reached() const {
  if (!next_) return Reached::End;
  return here() == kStart ? Reached::Start : Reached::Middle;
}

Time Timeline::duration() {
  if (!duration_) markers();
  return *duration_;
}

const std::vector<MarkerSpot>& Timeline::markers() {
  if (!surveyed_size_) survey();
  return markers_;
}

bool Timeline::catch_up() {
  const std::uint32_t known = surveyed_.events;
  if (open_().input().stored_size() != surveyed_size_) survey();
  if (!next_ && surveyed_.events > headway_.position.events) {
    reader_ = open_();
    reader_.skip_to(headway_.position);
    next_ = reader_.next();
  }
  return surveyed_.events > known;
}

void Timeline::survey() {
  CastReader reader = open_();
  const std::uint64_t size = reader.input().stored_size().value_or(0);
  if (surveyed_.events > 0) reader.skip_to(surveyed_);
  for (; const auto event = reader.next(); surveyed_ = reader.position()) {
    if (event->kind == EventKind::Marker) markers_.push_back({{event->index, event->time}, std::string(event->data)});
  }
  duration_ = reader.position().clock;
  surveyed_size_ = size;
}

Spot Timeline::played() const {
  return fed_ == 0 ? headway_.spot() : Spot{next_->index + 1, next_->time, headway_.bytes + fed_};
}

void Timeline::restore(const Checkpoint& checkpoint) {
  try {
    terminal_ = Terminal(unpack_snapshot(checkpoint.state));
    headway_ = checkpoint.headway;
  } catch (const DecodeError& error) {
    if (on_damage_) on_damage_(error);
    checkpoints_ = Checkpoints(checkpoints_.all().front(), options_);
    terminal_ = Terminal(header().size);
    headway_ = checkpoints_.all().front().headway;
  }
  fed_ = 0;
  if (!next_ || headway_.position.events < reader_.position().events) reader_ = open_();
  reader_.skip_to(headway_.position);
  next_ = reader_.next();
}

/// Plays as much of the next event as the goal allows. Returns whether that was all of it.
bool Timeline::play_next(const Spot& goal, const Listener& listener) {
  if (!next_ || next_->index >= goal.events || next_->time > goal.time) return false;
  const std::size_t length = next_->kind == EventKind::Output ? next_->data.size() : 0;
  const std::size_t allowed = std::min(length, goal.bytes - headway_.bytes);
  Event part = *next_;
  if (length > 0) part.data = part.data.substr(fed_, allowed - fed_);
  terminal_.play(part);
  fed_ = allowed;
  if (allowed < length) return false;

  if (listener) listener(*next_);
  headway_ = {reader_.position(), headway_.bytes + length, headway_.work + work_of(*next_)};
  fed_ = 0;
  if (checkpoints_.due(headway_, terminal_.registers().size)) {
    checkpoints_.add({headway_, pack_snapshot(terminal_.snapshot())});
  }
  next_ = reader_.next();
  return true;
}

}  // namespace castdedup
