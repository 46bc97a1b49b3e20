#pragma once

#include "cast/writer.hpp"
#include "replay/timeline.hpp"

namespace castdedup {

/// Writes a recording that starts in the middle of another, with the terminal as it then stood.
class ClipWriter {
 public:
  /// `start` becomes time 0.
  ClipWriter(CastWriter::Sink sink, const Header& header, const Snapshot& opening, Time start,
             const Provenance& provenance = {});

  void write(Event event);
  /// Makes the clip last until `end`, should its last event come earlier.
  void hold_until(Time end);

 private:
  CastWriter writer_;
  Time start_;
  Time last_;
};

/// Writes what lies between the timeline's place and `to`, and moves it there.
void write_clip(Timeline& timeline, const Spot& to, CastWriter::Sink sink);

/// Whether `write_clip` wrote this file.
bool is_clip(const std::string& path);

}  // namespace castdedup
