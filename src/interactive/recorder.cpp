#include "interactive/recorder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "replay/mark.hpp"
#include "replay/snapshot_output.hpp"
#include "replay/when.hpp"

namespace castdedup {

Recorder::Recorder(std::string path, const Header& header, RingOptions ring, Provenance provenance)
    : path_(std::move(path)),
      keeps_only_ring_(ring.keep),
      provenance_(std::move(provenance)),
      output_(std::in_place, path_),
      writer_([this](std::string_view line) { output_->write(line); }, header, provenance_),
      ring_(header, ring),
      terminal_(header.size),
      recorded_size_(header.size) {}

void Recorder::publish() {
  if (failure_) throw FileError(*failure_);
  output_->commit();
}

void Recorder::take(Event event) {
  event.time = recorded_time(event.time);
  terminal_.play(event);
  if (!paused() || event.kind == EventKind::Marker || event.kind == EventKind::Exit) record(event);
}

void Recorder::flush() {
  try {
    if (output_ && !failure_) output_->flush();
  } catch (const FileError& error) {
    failure_ = error;
  }
}

void Recorder::finish(Time now) {
  if (keeps_only_ring_) write_ring(path_, now);
  flush();
  if (failure_) throw FileError(*failure_);
  output_.reset();
  try {
    for (const auto& [time, label] : past_markers_) add_marker(path_, {.time = time}, label);
  } catch (const FileError& error) {
    marker_trouble_ = std::string(error.what()) + "; the recording is whole, but lacks markers from a rewind";
  }
}

void Recorder::resume(Time now) {
  const Time time = recorded_time(now);
  paused_for_ = now - time;
  paused_at_.reset();
  const Snapshot snapshot = terminal_.snapshot();
  if (snapshot.registers.size != recorded_size_) record({time, EventKind::Resize, {}, snapshot.registers.size});
  record({time, EventKind::Output, redraw(snapshot)});
}

std::string Recorder::save(Time now) {
  std::string path = free_numbered_path(path_);
  write_ring(path, now);
  // The next save replaces this one, but a recorder that is killed first leaves something.
  if (keeps_only_ring_) write_ring(path_, now);
  return path;
}

std::string Recorder::recent_past(Time now) {
  std::string cast;
  ring_.write([&](std::string_view line) { cast += line; }, recorded_time(now));
  return cast;
}

void Recorder::mark_past(Time time, const std::string& label, Time now) {
  if (is_stream(path_)) return take({now, EventKind::Marker, fmt::format("{} (at {})", label, time_in_tenths(time))});
  ring_.insert({time, EventKind::Marker, label});
  if (!keeps_only_ring_) past_markers_.emplace_back(time, label);
}

std::string Recorder::parting_warning() const {
  if (!paused()) return marker_trouble_;
  return fmt::format("the recording was paused at {} and not resumed; nothing after that is in it{}{}",
                     time_in_tenths(recorded_time({})), marker_trouble_.empty() ? "" : ". ", marker_trouble_);
}

void Recorder::record(const Event& event) {
  if (event.kind == EventKind::Resize) recorded_size_ = event.size;
  ring_.add(event);
  try {
    if (output_ && !keeps_only_ring_ && !failure_) writer_.write(event);
  } catch (const FileError& error) {
    failure_ = error;
  }
}

void Recorder::write_ring(const std::string& path, Time now) {
  CompressedOutput output(path);
  ring_.write([&](std::string_view line) { output.write(line); }, recorded_time(now), provenance_);
  output.commit();
}

std::string free_numbered_path(const std::string& path) {
  const std::size_t suffix = std::min(path.find(".cast", path.rfind('/') + 1), path.size());
  for (int number = 1;; ++number) {
    std::string numbered = fmt::format("{}-{}{}", path.substr(0, suffix), number, path.substr(suffix));
    if (std::error_code ignored; !std::filesystem::exists(numbered, ignored)) return numbered;
  }
}

}  // namespace castdedup
