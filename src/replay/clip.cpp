#include "replay/clip.hpp"

#include "base/limits.hpp"
#include "replay/snapshot_output.hpp"

namespace castdedup {
namespace {

Header header_at(Header header, Size size, Time start) {
  header.size = size;
  if (header.timestamp) *header.timestamp += std::chrono::floor<std::chrono::seconds>(start).count();
  return header;
}

}  // namespace

ClipWriter::ClipWriter(CastWriter::Sink sink, const Header& header, const Snapshot& opening, Time start,
                       const Provenance& provenance)
    : writer_(std::move(sink), header_at(header, opening.registers.size, start), provenance),
      start_(start),
      last_(start) {
  if (opening == Terminal(opening.registers.size).snapshot()) return;
  const std::string output = redraw(opening);
  writer_.write({.kind = EventKind::Output, .data = output});
}

void ClipWriter::write(Event event) {
  last_ = event.time;
  event.time -= start_;
  writer_.write(event);
}

void ClipWriter::hold_until(Time end) {
  if (end > last_) write({end, EventKind::Output});
}

void write_clip(Timeline& timeline, const Spot& to, CastWriter::Sink sink) {
  ClipWriter clip(std::move(sink), timeline.header(), timeline.terminal().snapshot(), timeline.here().time,
                  {.is_clip = true});
  timeline.seek(to, [&](const Event& event) { clip.write(event); });
  clip.hold_until(timeline.here().time);
}

bool is_clip(const std::string& path) try {
  LineReader lines(Input::open(path), limits::kMiB);
  return lines.next().value_or("").find(kClipMark) != std::string_view::npos;
} catch (const FileError&) {
  return false;
}

}  // namespace castdedup
