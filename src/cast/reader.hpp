#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "cast/censor.hpp"
#include "cast/event.hpp"
#include "cast/input_format.hpp"
#include "cast/opening.hpp"

namespace castdedup {

class Capture;
class EventParser;
struct EventLine;

struct ReadOptions {
  /// Damage is an error rather than a warning.
  bool strict = false;
  /// Replaces the header's size.
  std::optional<Size> size;
  /// It is still being written. So no event waits for later ones to check its time.
  bool is_live = false;
  /// Told of each damaged line, which is then skipped.
  std::function<void(const FileError&)> warn;
  /// It must have been planned for this recording, at this size.
  std::shared_ptr<const Censor> censor;
  InputFormat format = InputFormat::Cast;
  /// For `script`.
  std::string timing_file;
  /// Called every 64 KiB or so. It may throw, to end the work.
  std::function<void()> poll;
};

/// The timing file that a recording is read with: the one named, else `RECORDING.timing`, else none. Either of the
/// two may be compressed.
std::string timing_file_for(const std::string& recording, const ReadOptions& options);

/// Where a reader stands between two events; enough for another reader of the same file to go on from there.
struct ReadPosition {
  /// In decompressed bytes.
  std::uint64_t offset = 0;
  std::size_t line = 0;
  std::uint32_t events = 0;
  Time clock{};
  /// The last time as v2 wrote it, which differs from the clock once times have stepped back.
  Time written_time{};
  /// How far the last events stepped back. If the next makes up for that, they were only misplaced.
  Time step_back{};
  /// Times count from the start, as in v2. A later header can change this.
  bool absolute_times = false;
  /// A later header has been read, and the event that parts its recording from the last is still to come.
  bool parting_due = false;

  bool operator==(const ReadPosition&) const = default;
};

/// Streams the events of an asciicast v1, v2 or v3 recording, or of another recorder's file. Throws FileError.
class CastReader {
 public:
  explicit CastReader(Input input, ReadOptions options = {});
  CastReader(CastReader&& other) noexcept;
  CastReader& operator=(CastReader&& other) noexcept;
  ~CastReader();

  const Header& header() const { return opening_.header; }
  std::optional<Event> next();

  ReadPosition position() const;
  /// Forwards only.
  void skip_to(const ReadPosition& position);
  const Input& input() const { return lines_.input(); }
  /// The file's name, without its folder, and without secrets if it is censored.
  std::string file_name() const;
  std::optional<std::size_t> secrets_masked() const;

 private:
  std::optional<Event> next_captured();
  std::optional<Event> next_stored();
  std::optional<Event> next_line();
  std::optional<Event> read_second_header(std::string_view line);
  Event place(const EventLine& line);
  void look_ahead();
  Time gap_until(Time written, EventKind kind);
  Event stamp(Event event, double seconds, std::size_t line);
  void report(const FileError& damage) const;

  LineReader lines_;
  ReadOptions options_;
  std::unique_ptr<Capture> capture_;
  Opening opening_;
  std::unique_ptr<EventParser> parser_;
  ReadPosition position_;
  std::size_t next_stored_ = 0;
  // The data of an event: while the lines after it are read, and masked. It stays in place when the reader is moved.
  std::unique_ptr<std::string> held_data_ = std::make_unique<std::string>();
  std::unique_ptr<std::string> masked_data_ = std::make_unique<std::string>();
  /// The written times of the next two events that are no markers, or infinity. They hold up to `ahead_until_`.
  std::array<double, 2> seconds_ahead_{};
  std::uint64_t ahead_until_ = 0;
  std::uint64_t unpolled_ = 0;
  bool doubts_size_ = false;
  bool stored_ended_ = false;
  bool ended_ = false;
};

}  // namespace castdedup
