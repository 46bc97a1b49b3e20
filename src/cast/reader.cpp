#include "cast/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <limits>
#include <utility>

#include "base/limits.hpp"
#include "cast/capture/capture.hpp"
#include "cast/capture/strokes.hpp"
#include "cast/event_parser.hpp"
#include "io/compressed_output.hpp"
#include "io/text_file.hpp"

namespace castdedup {
namespace {

/// How far to look for the events after a run of markers.
constexpr std::size_t kLookAheadBytes = limits::kMiB;
constexpr std::uint64_t kBytesPerPoll = 1U << 16U;
constexpr std::uint64_t kBytesAroundData = 16;
/// An event is checked for coming too early only after a gap this long, since that takes reading ahead.
constexpr double kSuspectGapSeconds = 1;
/// Leaves a terminal as a shell would find it: on the primary screen, in plain modes, on a fresh line. After a clear,
/// a second run of the same command would look like a redraw.
constexpr std::string_view kParting = "\x18\x1b[?1049l\x1b[!p\r\n";

/// What may be a header in a line: all of it, or what follows the last event of a file that lacked its last newline.
std::string_view header_part(std::string_view line) {
  if (line.starts_with('{')) return line;
  const std::size_t joint = line.ends_with('}') ? line.rfind("]{\"") : std::string_view::npos;
  return joint == std::string_view::npos ? std::string_view() : line.substr(joint + 1);
}

void mask_header(Header& header, const Censor& censor) {
  header.title = censor.mask(header.title);
  header.command = censor.mask(header.command);
  for (std::string& tag : header.tags) tag = censor.mask(tag);
  header.strings.clear();
}

Time bounded(double seconds) {
  const double bound = 2 * to_seconds(limits::kDuration);
  return from_seconds(std::clamp(seconds, -bound, bound));
}

void report_damage(const ReadOptions& options, const FileError& damage) {
  if (options.strict) throw FileError(damage);
  if (options.warn) options.warn(damage);
}

std::unique_ptr<Capture> open_capture(LineReader& file, const ReadOptions& read) {
  if (read.format == InputFormat::Cast) return nullptr;
  if (std::size_t distance = 0;
      file.peek_bytes(1) == "{" && read_later_header(trim_line(file.peek(distance).value_or(""))))
    throw FileError(file.input().name(), 1,
                    fmt::format("this is asciicast, but --input says {}", name_of(read.format)));
  const CaptureOptions options{.report = [read](const FileError& damage) { report_damage(read, damage); },
                               .is_growing = read.is_live && !file.input().is_followed(),
                               .timing_file = timing_file_for(file.input().name(), read),
                               .size = read.size};
  if (read.format == InputFormat::Raw) return open_raw(file, options);
  return read.format == InputFormat::Script ? open_script(file, options) : open_ttyrec(file, options);
}

/// Nothing need follow one, not even its newline.
bool is_exit_event(std::string_view line) {
  if (!trim_line(line).ends_with(']')) return false;
  EventParser parser;
  const EventLine parsed = parser.parse(trim_line(line));
  return parsed.damage.empty() && parsed.event.kind == EventKind::Exit;
}

}  // namespace

std::string timing_file_for(const std::string& recording, const ReadOptions& options) {
  if (options.format != InputFormat::Script) return {};
  if (!options.timing_file.empty()) return options.timing_file;
  const std::string plain(without_compression_suffix(recording));
  for (const char* suffix : {".timing", ".timing.gz", ".timing.zst"}) {
    if (std::error_code missing; std::filesystem::is_regular_file(plain + suffix, missing)) return plain + suffix;
  }
  return {};
}

CastReader::CastReader(Input input, ReadOptions options)
    : lines_(std::move(input), limits::kLineBytes),
      options_(std::move(options)),
      capture_(open_capture(lines_, options_)),
      opening_(capture_ ? Opening{capture_->header, 1} : read_opening(lines_)),
      parser_(std::make_unique<EventParser>()),
      position_{.absolute_times = header().version == 2},
      doubts_size_(capture_ && capture_->doubted_beyond && !options_.size) {
  opening_.header.size = options_.size.value_or(opening_.header.size);
  if (const auto refusal = size_refusal(header().size)) {
    throw FileError(lines_.input().name(), opening_.header_line, *refusal);
  }
  if (!header().command.empty() && capture_) opening_.header.strings = {"command=" + header().command};
  if (options_.censor) mask_header(opening_.header, *options_.censor);
  if (lines_.input().is_followed() && !capture_) lines_.take_for_whole(is_exit_event);
}

CastReader::CastReader(CastReader&& other) noexcept = default;
CastReader& CastReader::operator=(CastReader&& other) noexcept = default;
CastReader::~CastReader() = default;

std::optional<Event> CastReader::next() {
  if (ended_) return std::nullopt;
  if (auto event = capture_ ? next_captured() : header().version == 1 ? next_stored() : next_line()) {
    if (options_.censor) options_.censor->mask(*event, *masked_data_);
    unpolled_ += event->kind == EventKind::Resize ? kBytesPerPoll : event->data.size() + kBytesAroundData;
    if (options_.poll && unpolled_ >= kBytesPerPoll) {
      unpolled_ = 0;
      options_.poll();
    }
    return event;
  }
  ended_ = true;
  if (opening_.damage) report(*opening_.damage);
  if (position_.events == 0 && !opening_.unread_list.empty()) {
    throw FileError(input().name(), opening_.header_line,
                    fmt::format(R"(there are no events, but the header has a list "{:.40}", which is not asciicast)",
                                opening_.unread_list));
  }
  if (const auto& damage = input().damage()) {
    report({input().name(), lines_.line_number(), *damage + "; the recording ends here"});
  }
  return std::nullopt;
}

ReadPosition CastReader::position() const {
  ReadPosition position = position_;
  position.offset = lines_.offset();
  position.line = lines_.line_number();
  return position;
}

std::string CastReader::file_name() const {
  const std::string name = std::filesystem::path(input().name()).filename();
  return options_.censor ? options_.censor->mask(name) : name;
}

std::optional<std::size_t> CastReader::secrets_masked() const {
  return options_.censor ? std::optional(options_.censor->secrets()) : std::nullopt;
}

void CastReader::skip_to(const ReadPosition& position) {
  if (capture_ || header().version == 1) {
    while (position_.events < position.events && next()) {
    }
    return;
  }
  lines_.skip_to(position.offset, position.line);
  position_ = position;
}

std::optional<Event> CastReader::next_captured() {
  const std::optional<Event> event = capture_->next(lines_);
  if (!event) return std::nullopt;
  const bool is_checked = doubts_size_ && event->kind == EventKind::Output;
  if (const auto address = is_checked ? address_outside(*capture_->doubted_beyond, event->data) : std::nullopt) {
    doubts_size_ = false;
    report({input().name(),
            fmt::format("its size is taken for {}, and it addresses column {} of row {}; --size gives the true one",
                        to_string(header().size), address->cols, address->rows)});
  }
  return stamp(*event, to_seconds(event->time), lines_.line_number());
}

std::optional<Event> CastReader::next_stored() {
  while (next_stored_ < opening_.outputs.size()) {
    const StoredOutput& output = opening_.outputs[next_stored_++];
    if (output.delay) return stamp({.kind = EventKind::Output, .data = output.data}, *output.delay, output.line);
    report({input().name(), output.line, "the event is not [delay, data]"});
  }
  if (opening_.claimed_version != 1) {
    // The lines of the version that it claims may follow.
    if (std::exchange(stored_ended_, true)) return next_line();
    position_.absolute_times = opening_.claimed_version == 2;
    position_.written_time = position_.clock;
    return next_line();
  }
  while (const auto line = options_.is_live ? std::nullopt : lines_.next()) {
    if (!trim_line(*line).empty()) report({input().name(), lines_.line_number(), "text follows the recording"});
  }
  return std::nullopt;
}

std::optional<Event> CastReader::next_line() {
  if (std::exchange(position_.parting_due, false)) {
    return stamp({.kind = EventKind::Output, .data = kParting}, 0, lines_.line_number());
  }
  while (const auto raw_line = lines_.next()) {
    const std::string_view line = trim_line(*raw_line);
    if (line.empty() || line.starts_with('#')) continue;
    const EventLine parsed = parser_->parse(line);
    if (parsed.nests_too_deep) throw FileError(input().name(), lines_.line_number(), nesting_refusal());
    if (parsed.damage.empty()) return place(parsed);
    if (const auto resize = read_second_header(line)) return resize;

    const bool torn = lines_.unterminated() && !line.ends_with(']');
    report({input().name(), lines_.line_number(),
            std::string(torn ? "the last line is cut short; is the file still being written?" : parsed.damage)});
    // The rest of the line may have come by now.
    if (options_.is_live && lines_.unterminated()) break;
  }
  return std::nullopt;
}

/// Joined recordings are played one after the other, each at its own size and by its own kind of times.
std::optional<Event> CastReader::read_second_header(std::string_view line) {
  const auto second = read_later_header(header_part(line));
  if (!second || second->version == 1) return std::nullopt;
  report({input().name(), lines_.line_number(),
          line.starts_with('{') ? "a second recording starts here; it is played after the first"
                                : "a second recording starts within this line, whose event is skipped"});
  position_.written_time = position_.step_back = {};
  position_.absolute_times = second->version == 2;
  position_.parting_due = true;
  return stamp({.kind = EventKind::Resize, .size = options_.size.value_or(second->size)}, 0, lines_.line_number());
}

/// An event that was added by hand is not always in its place. It then takes the time of its nearest neighbour.
Event CastReader::place(const EventLine& line) {
  Event event = line.event;
  double seconds = line.seconds;
  const bool is_marker = event.kind == EventKind::Marker;
  const double previous = to_seconds(position_.written_time);
  if (position_.absolute_times && (is_marker || seconds - previous > kSuspectGapSeconds)) {
    event.data = *held_data_ = event.data;
    look_ahead();
    const auto [next, after_next] = seconds_ahead_;
    // Of two events in the wrong order, the one after them tells which is out of place; but a marker always is.
    const bool is_early = is_marker ? previous <= next : previous <= next && next > 0 && after_next < seconds;
    seconds = std::max(is_early ? std::min(seconds, next) : seconds, previous);
  }
  return stamp(event, seconds, lines_.line_number());
}

void CastReader::look_ahead() {
  if (lines_.offset() < ahead_until_) return;
  seconds_ahead_.fill(std::numeric_limits<double>::infinity());
  std::size_t found = 0;
  std::size_t distance = 0;
  while (!options_.is_live && found < seconds_ahead_.size() && distance <= kLookAheadBytes) {
    const auto raw_line = lines_.peek(distance);
    if (!raw_line || !header_part(trim_line(*raw_line)).empty()) break;
    if (found == 0) ahead_until_ = lines_.offset() + distance;
    const EventLine parsed = parser_->parse(trim_line(*raw_line));
    const bool counts = parsed.damage.empty() && !parsed.nests_too_deep && parsed.event.kind != EventKind::Marker;
    if (counts) seconds_ahead_.at(found++) = parsed.seconds;
  }
}

/// Negative where the times step back.
Time CastReader::gap_until(Time written, EventKind kind) {
  Time& step_back = position_.step_back;
  if (written >= position_.written_time + step_back) position_.written_time += std::exchange(step_back, {});
  const Time gap = written - std::exchange(position_.written_time, written);
  if (kind != EventKind::Marker) step_back = gap <= Time{} ? step_back - gap : Time{};
  return gap;
}

Event CastReader::stamp(Event event, double seconds, std::size_t line) {
  if (event.kind == EventKind::Resize) {
    if (const auto refusal = size_refusal(event.size)) throw FileError(input().name(), line, *refusal);
  }
  const Time gap = position_.absolute_times ? gap_until(bounded(seconds), event.kind) : bounded(seconds);
  position_.clock += std::max(gap, Time{0});
  if (position_.clock > limits::kDuration) {
    throw FileError(input().name(), line, fmt::format("the time is over the limit of {} years", limits::kYears));
  }
  event.time = position_.clock;
  event.index = position_.events++;
  return event;
}

void CastReader::report(const FileError& damage) const {
  report_damage(options_, damage);
}

}  // namespace castdedup
