#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "castdedup/file_error.hpp"
#include "io/compressed_output.hpp"
#include "replay/ring.hpp"

namespace castdedup {

/// Where a live session's events go: to a terminal, a ring and a file. If the ring has a `keep`, the file gets only
/// what it holds. Times are the session's; those in the file leave out its pauses.
class Recorder {
 public:
  /// Throws FileError.
  Recorder(std::string path, const Header& header, RingOptions ring = {}, Provenance provenance = {});
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  /// Until this the file has no name, and a file that it replaces is whole. Throws FileError.
  void publish();
  /// A failure to write ends the file, not the session: see `failure`.
  void take(Event event);
  void flush();
  /// Saves the ring, if only that is kept, and otherwise adds the markers of the past. Throws FileError, also for an
  /// earlier failure.
  void finish(Time now);

  void pause(Time now) { paused_at_ = now; }
  /// Goes on from the screen as it stands.
  void resume(Time now);
  /// Saves the ring in a new, numbered file, and returns its name. Throws FileError.
  std::string save(Time now);
  /// The ring as a recording.
  std::string recent_past(Time now);
  /// The recorded time at which the last `recent_past` starts.
  Time start_of_past() const { return ring_.start(); }
  /// Adds a marker at a recorded time. A stream cannot go back, so it gets one now, whose label tells the time.
  void mark_past(Time time, const std::string& label, Time now);

  bool paused() const { return paused_at_.has_value(); }
  Time recorded_time(Time now) const { return paused_at_.value_or(now) - paused_for_; }
  const std::optional<FileError>& failure() const { return failure_; }
  /// What the user must hear at the end; that the recording is still paused, or lacks a marker. Or nothing.
  std::string parting_warning() const;
  Terminal& terminal() { return terminal_; }

 private:
  void record(const Event& event);
  void write_ring(const std::string& path, Time now);

  std::string path_;
  bool keeps_only_ring_;
  Provenance provenance_;
  /// Closed by `finish`.
  std::optional<CompressedOutput> output_;
  CastWriter writer_;
  Ring ring_;
  Terminal terminal_;
  Size recorded_size_;
  std::optional<Time> paused_at_;
  Time paused_for_{};
  std::optional<FileError> failure_;
  /// The file is only appended to while it is open, so these wait for its end.
  std::vector<std::pair<Time, std::string>> past_markers_;
  std::string marker_trouble_;
};

/// `demo-1.cast` for `demo.cast`, or the first such name that is free.
std::string free_numbered_path(const std::string& path);

}  // namespace castdedup
