#include "replay/mark.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <sstream>
#include <tuple>

#include "base/limits.hpp"
#include "cast/writer.hpp"
#include "io/compressed_output.hpp"
#include "replay/index_file.hpp"

namespace castdedup {
namespace {

/// The edits that add a marker.
struct Insertion {
  Time time{};
  std::size_t after_line = 0;
  std::string text;
  /// The line whose interval changes, if any.
  std::size_t next_line = 0;
  Time next_interval{};
};

Insertion plan_insertion(CastReader reader, const Spot& spot, std::string_view label) {
  if (reader.header().version == 1) {
    throw FileError(reader.input().name(), "asciicast v1 has no markers; `castdedup cut FILE -o OUT` makes it v2");
  }
  ReadPosition before = reader.position();
  auto next = reader.next();
  for (; next && next->index < spot.events && next->time <= spot.time; next = reader.next()) before = reader.position();

  const Time time = next && spot.time != kEnd.time ? std::clamp(spot.time, before.clock, next->time) : before.clock;
  const Time interval = time - before.clock;
  const Event marker{.kind = EventKind::Marker, .data = label};
  Insertion insertion{time, before.line,
                      event_text(before.absolute_times ? before.written_time + interval : interval, marker)};
  if (!before.absolute_times && interval > Time{}) {
    insertion.next_line = reader.position().line;
    insertion.next_interval = next->time - time;
  }
  while (reader.next()) {  // so that `strict` sees all of the file
  }
  return insertion;
}

std::string with_interval(std::string_view event_line, Time interval) {
  const std::size_t start = event_line.find('[') + 1;
  return std::string(event_line).replace(start, event_line.find(',') - start, seconds_text(interval));
}

void copy_with(const Insertion& insertion, LineReader& lines, std::ostream& out) {
  bool crlf = false;
  while (const auto line = lines.next()) {
    const std::size_t number = lines.line_number();
    out << (number == insertion.next_line ? with_interval(*line, insertion.next_interval) : *line);
    if (!lines.unterminated()) {
      crlf = line->ends_with('\r');
      out << '\n';
    }
    if (number != insertion.after_line) continue;
    const std::string ending = crlf ? "\r\n" : "\n";
    out << (lines.unterminated() ? ending + insertion.text : insertion.text + ending);
  }
  if (const auto& damage = lines.input().damage()) {
    throw FileError(lines.input().name(), lines.line_number(), *damage + "; rewriting the file would lose the rest");
  }
}

/// A recorder would go on writing to the file that was replaced. Linux gives no read lease on a file that any
/// process has open for writing.
void refuse_unless_replaceable(const std::string& recording) {
  if (::access(recording.c_str(), W_OK) != 0) throw FileError::from_errno(recording, "write");
  const Descriptor file(::open(recording.c_str(), O_RDONLY | O_CLOEXEC));
  if (::fcntl(file.get(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN) {
    throw FileError(recording, "the recording is still being written; mark it when it is finished");
  }
}

auto identity_of(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) throw FileError::from_errno(path, "open");
  return std::tuple(status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

/// The marker is in by now, and a stale index does no harm, so a failure is only a warning.
void refresh_index(const std::string& recording, const ReadOptions& options) {
  try {
    if (::access(index_path(recording).c_str(), F_OK) == 0) write_index(recording, {.size = options.size});
  } catch (const FileError& error) {
    if (options.warn) options.warn(error);
  }
}

}  // namespace

Time add_marker(const std::string& recording, const Spot& spot, std::string_view label, const ReadOptions& options) {
  if (options.format != InputFormat::Cast)
    throw FileError(recording, "only asciicast holds markers; castdedup cut converts to it");
  const auto identity = identity_of(recording);
  refuse_unless_replaceable(recording);
  // Of two commands that mark at once, the second waits here, and then finds that the file has changed.
  const Descriptor lock(::open(recording.c_str(), O_RDONLY | O_CLOEXEC));
  ::flock(lock.get(), LOCK_EX);

  const Insertion insertion = plan_insertion(CastReader(Input::open(recording), options), spot, label);
  LineReader lines(Input::open(recording), limits::kLineBytes);
  CompressedOutput output(recording, lines.input().compression());
  copy_with(insertion, lines, output.stream());
  output.flush();
  if (identity_of(recording) != identity) throw FileError(recording, "the file changed meanwhile; no marker was added");
  output.commit();
  refresh_index(recording, options);
  return insertion.time;
}

std::string with_marker(const std::string& recording, const Spot& spot, std::string_view label) {
  const auto open = [&] { return Input::from_bytes("the recording", recording); };
  LineReader lines(open(), limits::kLineBytes);
  std::ostringstream marked;
  copy_with(plan_insertion(CastReader(open()), spot, label), lines, marked);
  return marked.str();
}

}  // namespace castdedup
