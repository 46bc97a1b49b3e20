// The stable interface. Include <castdedup/castdedup.hpp> instead, which brings these names into `castdedup`.
//
// A fault of a file is a FileError, and a wrong argument std::invalid_argument. Nothing prints or exits. Any number of
// threads may read one Document; each other object serves one thread at a time.
#pragma once

#include <castdedup/file_error.hpp>
#include <castdedup/style.hpp>
#include <castdedup/values.hpp>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace castdedup::v1 {

/// Such as `1.5.0`.
std::string_view version();

/// A stretch of text in one style.
struct Span {
  std::string text;
  Style style;
  /// As it was recorded, and so not to be trusted.
  std::string link;
};

/// UTF-8 without control characters.
struct Line {
  std::string text;
  /// When it was first shown.
  Time time{};
  std::vector<Span> spans;
};

/// Sections tile a document. Its lines are [start_line, end_line), counted from 0.
struct Section {
  std::string label;
  bool is_marker = false;
  Time start_time{};
  Time end_time{};
  std::size_t start_line = 0;
  std::size_t end_line = 0;
  std::optional<Command> command;
};

/// Text that was shown and then replaced, such as a menu.
struct Superseded {
  std::size_t before_line = 0;
  std::vector<Line> lines;
};

struct WriteOptions {
  /// Starts each line of text with its time.
  bool timestamps = false;
  /// Text, ANSI and Markdown show superseded lines too, marked. JSON and HTML have them unless the conversion left
  /// them out.
  bool superseded = false;
};

/// What a recording showed. It never changes, and copies share it.
class Document {
 public:
  struct State;
  explicit Document(std::shared_ptr<State> state) : state_(std::move(state)) {}

  std::string title() const;
  Time duration() const;
  /// At the start.
  Size size() const;
  std::optional<int> exit_status() const;
  /// Nothing unless that was asked for.
  std::optional<std::size_t> secrets_masked() const;

  std::size_t line_count() const;
  /// From 0. Throws std::out_of_range.
  Line line(std::size_t index) const;
  /// This and `write` throw FileError for a stored document whose sections were edited out of step with its lines.
  std::vector<Section> sections() const;
  std::vector<Superseded> superseded() const;

  /// The same bytes as the program writes.
  void write(std::ostream& out, Format format, const WriteOptions& options = {}) const;
  std::string to_string(Format format, const WriteOptions& options = {}) const;
  std::string text() const { return to_string(Format::Text); }

 private:
  std::shared_ptr<State> state_;
};

/// How a file is read. A function here may throw, which ends the work.
struct Reading {
  InputFormat input = InputFormat::Cast;
  /// For `InputFormat::Script`.
  std::filesystem::path timing;
  /// Replaces the recording's.
  std::optional<Size> size;
  /// Damage is an error rather than a warning.
  bool strict = false;
  /// Masks secrets. The recording is then read several times, and so must be no pipe.
  std::optional<OwnRules> redact;
  /// Told of each damaged line, which is then skipped, and of whatever else is passed over.
  std::function<void(const FileError&)> warn;
  /// Called every 64 KiB or so, so that the work can be cancelled.
  std::function<void()> poll;
};

/// What a document keeps.
struct Keeping {
  /// Without it, every page is kept whole.
  bool dedup = true;
  Fullscreen fullscreen = Fullscreen::Transcript;
  bool superseded = true;
  /// Told what each merge matched and removed. The wording may change.
  std::function<void(const std::string&)> explain;
};

struct Options {
  Reading reading;
  Keeping keeping;
  /// Spreads one file over up to three threads, which may be those that call `warn` and `poll`.
  bool threads = false;
  /// Told now and then how many stored bytes have been read, and of how many, which a pipe does not tell.
  std::function<void(std::uint64_t, std::optional<std::uint64_t>)> progress;
};

/// Converts a recording, or reads a stored JSON document. Either may be compressed. `-` is standard input.
Document convert(const std::filesystem::path& path, const Options& options = {});

/// Converts events as they arrive. The same events give the same lines and sections as their file.
class Converter {
 public:
  explicit Converter(Size size, Keeping keeping = {});
  Converter(Converter&& other) noexcept;
  Converter& operator=(Converter&& other) noexcept;
  ~Converter();

  /// The data is as in asciicast, so a resize has `COLSxROWS`. Output may end within a character or a sequence. A time
  /// before the last counts as the last.
  void feed(Time time, EventKind kind, std::string_view data);
  /// After this, or after `explain` has thrown, any call throws std::logic_error.
  Document finish();

 private:
  struct State;
  std::unique_ptr<State> take_state();

  std::unique_ptr<State> state_;
};

/// What stands on a terminal: a line for each row, without blanks at its end unless they are coloured.
struct Screen {
  Size size;
  std::vector<Line> lines;
  /// From 0.
  int cursor_row = 0;
  int cursor_col = 0;
  bool is_alternate = false;

  /// Each row down to the last with text, and a newline after it.
  std::string text() const;
};

/// A whole terminal. Restoring it and feeding the rest equals feeding all, at any byte.
struct Snapshot {
  Time time{};
  Size size;
  /// They hold the time and the size too. Every later release can restore them.
  std::string bytes;

  /// Of bytes that were stored.
  static Snapshot from_bytes(std::string bytes);
};

/// Bytes in, screens out. What it does not know is dropped.
class Terminal {
 public:
  explicit Terminal(Size size);
  Terminal(Terminal&& other) noexcept;
  Terminal& operator=(Terminal&& other) noexcept;
  ~Terminal();

  /// Without a time, or with an earlier one, the clock stands.
  void feed(std::string_view bytes, Time time = {});
  /// The primary screen reflows; the alternate one is cut.
  void resize(Size size);
  Screen screen();
  Snapshot snapshot();
  /// It goes by the snapshot's bytes alone. If they are damaged, the terminal stays as it was.
  void restore(const Snapshot& snapshot);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Marker {
  Time time{};
  std::string label;
};

/// A terminal that can be moved to any place in a recording, which must be no pipe. It uses an index that lies beside
/// the file. After an exception from reading, it goes on from the start.
class Replay {
 public:
  explicit Replay(const std::filesystem::path& path, const Reading& reading = {});
  Replay(Replay&& other) noexcept;
  Replay& operator=(Replay&& other) noexcept;
  ~Replay();

  /// Plays all events up to this time, and no others.
  void seek(Time time);
  /// As `frame --at` reads it: `1:30`, `50%`, `end`, `event:N` or `marker:LABEL`.
  void seek(std::string_view when);
  /// Backwards for a negative count. Returns whether it has moved.
  bool step(std::int64_t events = 1);

  Time time() const;
  /// How many events have been played.
  std::size_t events() const;
  Screen screen();
  Snapshot snapshot();
  // These read through the recording once.
  Time duration();
  std::vector<Marker> markers();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace castdedup::v1
