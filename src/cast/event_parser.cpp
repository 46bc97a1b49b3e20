#include "cast/event_parser.hpp"

#include <simdjson.h>

#include <new>

#include "base/limits.hpp"
#include "io/line_reader.hpp"

namespace castdedup {
namespace {

static_assert(LineReader::kPadding >= simdjson::SIMDJSON_PADDING);

EventKind kind_of(std::string_view code) {
  switch (code.size() == 1 ? code.front() : '\0') {
    case 'o': return EventKind::Output;
    case 'i': return EventKind::Input;
    case 'm': return EventKind::Marker;
    case 'r': return EventKind::Resize;
    case 'x': return EventKind::Exit;
    default: return EventKind::Unknown;
  }
}

EventLine damaged_json(simdjson::error_code error) {
  switch (error) {
    case simdjson::MEMALLOC: throw std::bad_alloc();
    case simdjson::DEPTH_ERROR: return {.nests_too_deep = true};
    case simdjson::UTF8_ERROR: return {.damage = "the line is not valid UTF-8"};
    case simdjson::STRING_ERROR: return {.damage = "a string has a bad escape"};
    default: return {.damage = "the line is not valid JSON"};
  }
}

}  // namespace

EventParser::EventParser() : json_(std::make_unique<simdjson::dom::parser>()) {
  if (json_->allocate(0, limits::kJsonDepth + 1) != simdjson::SUCCESS) throw std::bad_alloc();
}

EventParser::~EventParser() = default;

EventLine EventParser::parse(std::string_view line) {
  simdjson::dom::element json;
  if (const auto error = json_->parse(line.data(), line.size(), false).get(json); error != simdjson::SUCCESS) {
    return damaged_json(error);
  }
  EventLine result;
  simdjson::dom::array fields;
  std::string_view code;
  if (json.get(fields) != simdjson::SUCCESS) return {.damage = "the line is not an event: [time, code, data]"};
  if (fields.at(0).get(result.seconds) != simdjson::SUCCESS) return {.damage = "the event's time is not a number"};
  if (fields.at(1).get(code) != simdjson::SUCCESS) return {.damage = "the event's code is not a string"};

  Event& event = result.event;
  event.kind = kind_of(code);
  if (code.size() != 1 && fields.size() == 2) {
    return {.damage = "the event is [delay, data] as in v1, not [time, code, data]"};
  }
  const bool needs_text = event.kind != EventKind::Exit && event.kind != EventKind::Unknown;
  if (fields.at(2).get(event.data) != simdjson::SUCCESS && needs_text) {
    return {.damage = "the event's data is not a string"};
  }
  if (std::int64_t status = 0; event.kind == EventKind::Exit && fields.at(2).get(status) == simdjson::SUCCESS)
    event.data = exit_status_ = std::to_string(status);
  if (event.kind == EventKind::Resize) {
    const auto size = parse_size(event.data);
    if (!size) return {.damage = "the new size is not COLSxROWS"};
    event.size = *size;
  }
  return result;
}

}  // namespace castdedup
