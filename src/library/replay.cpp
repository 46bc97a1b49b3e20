#include <algorithm>

#include "library/insides.hpp"
#include "library/screens.hpp"
#include "replay/index_file.hpp"
#include "replay/when.hpp"

namespace castdedup::v1 {

struct Replay::State {
  Timeline& timeline() { return opened ? *opened : opened.emplace(open_timeline(path, options)); }

  /// A reader that has thrown is between two events no longer.
  void move(const auto& how) try { how(timeline()); } catch (...) {
    opened.reset();
    throw;
  }

  std::string path;
  ReadOptions options;
  std::optional<Timeline> opened;
};

Replay::Replay(const std::filesystem::path& path, const Reading& reading) {
  if (is_pipe(path)) throw FileError(path, "a replay needs a file, not a pipe");
  // Going back opens the file again, perhaps from another folder.
  state_ = std::make_unique<State>(State{std::filesystem::absolute(path), options_for(reading, path)});
  if (!reading.timing.empty()) state_->options.timing_file = std::filesystem::absolute(reading.timing);
  state_->timeline();
}

Replay::Replay(Replay&& other) noexcept = default;
Replay& Replay::operator=(Replay&& other) noexcept = default;
Replay::~Replay() = default;

void Replay::seek(Time time) {
  state_->move([&](Timeline& timeline) { timeline.seek(time < Time{} ? kStart : Spot{.time = time}); });
}

void Replay::seek(std::string_view when) {
  const auto parsed = parse_when(when);
  if (!parsed) throw std::invalid_argument("a moment is a time, a percentage, end, event:N or marker:LABEL");
  const Spot goal = locate(*parsed, state_->timeline());
  state_->move([&](Timeline& timeline) { timeline.seek(goal); });
}

bool Replay::step(std::int64_t events) {
  if (events == 0) return false;
  const std::size_t before = this->events();
  const std::int64_t most = kEnd.events;
  state_->move([&](Timeline& timeline) { timeline.step_events(std::clamp(events, -most, most)); });
  return this->events() != before;
}

Time Replay::time() const {
  return state_->timeline().here().time;
}

std::size_t Replay::events() const {
  return state_->timeline().here().events;
}

Screen Replay::screen() {
  return screen_of(state_->timeline().terminal());
}

Snapshot Replay::snapshot() {
  return snapshot_of(state_->timeline().terminal(), time());
}

Time Replay::duration() {
  return state_->timeline().duration();
}

std::vector<Marker> Replay::markers() {
  std::vector<Marker> markers;
  for (const MarkerSpot& marker : state_->timeline().markers()) markers.push_back({marker.spot.time, marker.label});
  return markers;
}

}  // namespace castdedup::v1
