// The reader, and the whole way on to JSON and back: any file gives a FileError or a sound document.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

#include "dedup/convert.hpp"
#include "fuzzing.hpp"
#include "quote/excerpt.hpp"
#include "quote/unwrap.hpp"
#include "render/json_reader.hpp"
#include "render/json_writer.hpp"
#include "secrets/redaction.hpp"

namespace castdedup::fuzzing {
namespace {

using Json = nlohmann::json;

/// Larger screens reach no other code, and slow the search.
constexpr int kMostCells = 4000;

/// Most changes to a file only break its JSON. This keeps the JSON sound, so that they reach dedup, and
/// plays all three times, since chance seldom makes a reprint.
std::string recording_from(std::string_view bytes) {
  const Size size = take_size(bytes);
  std::string events;
  for (const Event& event : events_from(bytes)) {
    Json line = {to_seconds(event.time), event.kind == EventKind::Marker ? "m" : "o", event.data};
    if (event.kind == EventKind::Resize) line = {to_seconds(event.time), "r", to_string(event.size)};
    events += '\n' + line.dump(-1, ' ', false, Json::error_handler_t::ignore);
  }
  return Json{{"version", 2}, {"width", size.cols}, {"height", size.rows}}.dump() + events + events + events;
}

bool reads_on_small_screens(const std::string& cast) try {
  CastReader reader(Input::from_bytes("fuzz.cast", cast));
  int cells = reader.header().size.cols * reader.header().size.rows;
  while (const auto event = reader.next()) cells = std::max(cells, event->size.cols * event->size.rows);
  return cells <= kMostCells;
} catch (const FileError&) {
  return false;
}

void check_sections(const Document& document) {
  std::size_t line = 0;
  for (const Section& section : document.sections) {
    expect(section.start_line == line && section.end_line >= line, "sections have no gap or overlap");
    expect(section.start_time <= section.end_time && section.start_event <= section.end_event, "sections run forwards");
    line = section.end_line;
  }
  expect(line == document.lines.size(), "sections cover the document");
}

Document converted(const std::string& cast, const Shortcuts& shortcuts) {
  CastReader reader(Input::from_bytes("fuzz.cast", cast));
  return convert(reader, {.shortcuts = shortcuts});
}

std::string json_of(const Document& document) {
  std::ostringstream json;
  write_json(json, document);
  return json.str();
}

/// JSON does not say which characters share a cell.
Line without_clusters(const Line& line) {
  LineBuilder plain;
  for (const Span& span : line.spans()) plain.append({span.text, span.style, span.link});
  return plain.build();
}

void check_redaction(const std::string& cast, const Document& plain) {
  // Unlike the built-in rules, this one is met by chance.
  static const Rules rules({{.id = "word", .pattern = Pattern("[a-z]{3,}")}});
  const auto open = [&](ReadOptions options) {
    return CastReader(Input::from_bytes("fuzz.cast", cast), std::move(options));
  };
  CastReader reader = open({.censor = plan_redaction([&] { return open({}); }, rules)});
  const Source source = convert(reader).source;
  expect(source.events == plain.source.events && source.duration == plain.source.duration,
         "redaction keeps the timing");
}

void fuzz(std::string_view bytes) {
  const std::string cast = bytes.starts_with('!') ? recording_from(bytes.substr(1)) : std::string(bytes);
  if (!reads_on_small_screens(cast)) return;
  const Document document = converted(cast, {});
  check_sections(document);
  for (const Superseded& entry : document.superseded) {
    expect(entry.before_line <= document.lines.size(), "superseded text has a place in the document");
  }
  const std::string json = json_of(document);
  expect(json_of(converted(cast, {.reprint_cache = false})) == json, "the reprint cache changes nothing");
  const auto stored = read_json(Input::from_bytes("fuzz.json", json)).lines;
  expect(std::ranges::equal(stored, document.lines, {}, {}, without_clusters), "lines survive as JSON");
  check_redaction(cast, document);
  check_sections(excerpt_of(unwrapped(document), {.from = When{When::Kind::Percent, 30}}));
}

}  // namespace
}  // namespace castdedup::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  castdedup::fuzzing::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
