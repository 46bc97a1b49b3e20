#include "cast/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "cast/event_parser.hpp"

namespace castdedup {
namespace {

constexpr Time kLongestRecording = std::chrono::years(limits::kYears);

}  // namespace

CastReader::CastReader(Input input, ReadOptions options)
    : lines_(std::move(input), limits::kLineBytes),
      options_(std::move(options)),
      opening_(read_opening(lines_)),
      parser_(std::make_unique<EventParser>()) {
  opening_.header.size = options_.size.value_or(opening_.header.size);
  if (const auto refusal = size_refusal(header().size)) {
    throw FileError(lines_.input().name(), opening_.header_line, *refusal);
  }
}

CastReader::CastReader(CastReader&& other) noexcept = default;
CastReader& CastReader::operator=(CastReader&& other) noexcept = default;
CastReader::~CastReader() = default;

std::optional<Event> CastReader::next() {
  if (ended_) return std::nullopt;
  if (const auto event = header().version == 1 ? next_stored() : next_line()) return event;
  ended_ = true;
  if (opening_.damage) report(*opening_.damage);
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

void CastReader::skip_to(const ReadPosition& position) {
  if (header().version == 1) {
    while (position_.events < position.events && next()) {
    }
    return;
  }
  lines_.skip_to(position.offset, position.line);
  position_ = position;
}

std::optional<Event> CastReader::next_stored() {
  while (next_stored_ < opening_.outputs.size()) {
    const StoredOutput& output = opening_.outputs[next_stored_++];
    if (output.delay) return stamp({.kind = EventKind::Output, .data = output.data}, *output.delay, output.line);
    report({input().name(), output.line, "the event is not [delay, data]"});
  }
  while (const auto line = lines_.next()) {
    if (!trim_line(*line).empty()) report({input().name(), lines_.line_number(), "text follows the recording"});
  }
  return std::nullopt;
}

std::optional<Event> CastReader::next_line() {
  while (const auto raw_line = lines_.next()) {
    const std::string_view line = trim_line(*raw_line);
    if (line.empty() || line.starts_with('#')) continue;
    const EventLine parsed = parser_->parse(line);
    if (parsed.nests_too_deep) throw FileError(input().name(), lines_.line_number(), nesting_refusal());
    if (parsed.damage.empty()) return stamp(parsed.event, parsed.seconds, lines_.line_number());
    const bool torn = lines_.unterminated() && !line.ends_with(']');
    report({input().name(), lines_.line_number(),
            std::string(torn ? "the last line is cut short; is the file still being written?" : parsed.damage)});
  }
  return std::nullopt;
}

Event CastReader::stamp(Event event, double seconds, std::size_t line) {
  if (event.kind == EventKind::Resize) {
    if (const auto refusal = size_refusal(event.size)) throw FileError(input().name(), line, *refusal);
  }
  const double bound = 2 * to_seconds(kLongestRecording);
  const Time written = from_seconds(std::clamp(seconds, -bound, bound));
  const Time gap = header().version == 2 ? written - std::exchange(position_.written_time, written) : written;
  position_.clock += std::max(gap, Time{0});
  if (position_.clock > kLongestRecording) {
    throw FileError(input().name(), line, fmt::format("the time is over the limit of {} years", limits::kYears));
  }
  event.time = position_.clock;
  event.index = position_.events++;
  return event;
}

void CastReader::report(const FileError& damage) const {
  if (options_.strict) throw FileError(damage);
  if (options_.warn) options_.warn(damage);
}

}  // namespace castdedup
