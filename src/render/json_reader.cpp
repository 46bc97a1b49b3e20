#include "render/json_reader.hpp"

#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>
#include <new>
#include <optional>
#include <stdexcept>
#include <utility>

#include "base/limits.hpp"
#include "castdedup/file_error.hpp"
#include "io/text_file.hpp"
#include "render/json_names.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

using Json = simdjson::dom::element;
using Array = simdjson::dom::array;

template <typename Value = Json>
Value member(Json object, std::string_view key) {
  Value value{};
  if (object[key].get(value) != simdjson::SUCCESS) {
    throw std::invalid_argument(fmt::format("\"{}\" is missing or has the wrong type", key));
  }
  return value;
}

template <typename Value = Json>
std::optional<Value> optional_member(Json object, std::string_view key) {
  if (object[key].error() != simdjson::SUCCESS) return std::nullopt;
  return member<Value>(object, key);
}

template <typename Number = std::size_t>
Number read_count(Json object, std::string_view key) {
  const auto count = member<std::uint64_t>(object, key);
  if (!std::in_range<Number>(count)) throw std::invalid_argument(fmt::format("\"{}\" is out of range", key));
  return static_cast<Number>(count);
}

std::optional<int> optional_int(Json object, std::string_view key) {
  const auto number = optional_member<std::int64_t>(object, key);
  if (number && !std::in_range<int>(*number)) throw std::invalid_argument(fmt::format("\"{}\" is out of range", key));
  return number;
}

Time read_time(Json object, std::string_view key) {
  const auto seconds = member<double>(object, key);
  if (seconds < 0 || seconds > to_seconds(limits::kDuration)) {
    throw std::invalid_argument(fmt::format("\"{}\" is out of range", key));
  }
  return from_seconds(seconds);
}

template <typename Read>
auto read_array(Json object, std::string_view key, Read read) {
  std::vector<decltype(read(object))> items;
  for (const Json item : member<Array>(object, key)) items.push_back(read(item));
  return items;
}

Color read_color(Json json) {
  if (json.is_uint64() && std::uint64_t{json} <= 255) return Color::palette(std::uint64_t{json});
  if (const auto color = Color::from_hex(json.is_string() ? std::string_view{json} : "")) return *color;
  throw std::invalid_argument("a colour is not 0 to 255 or #rrggbb");
}

Style read_style(Json span) {
  Style style;
  if (const auto fg = optional_member(span, "fg")) style.fg = read_color(*fg);
  if (const auto bg = optional_member(span, "bg")) style.bg = read_color(*bg);
  for (const auto& [attribute, name] : kAttributeNames) {
    style.set(attribute, optional_member<bool>(span, name).value_or(false));
  }
  return style;
}

Line read_line(Json json) {
  LineBuilder builder;
  for (const Json span : member<Array>(json, "spans")) {
    builder.append({without_controls(member<std::string_view>(span, "text")), read_style(span),
                    printable(optional_member<std::string_view>(span, "link").value_or(""))});
  }
  Line line = builder.build();
  line.shown.time = read_time(json, "time");
  return line;
}

Size read_size(Json json) {
  return {read_count<int>(json, "cols"), read_count<int>(json, "rows")};
}

std::string read_tag(Json json) {
  if (!json.is_string()) throw std::invalid_argument("a tag is not a string");
  return std::string(std::string_view{json});
}

Source read_source(Json json) {
  Source source{std::string(member<std::string_view>(json, "name")),
                read_count<int>(json, "asciicastVersion"),
                std::string(optional_member<std::string_view>(json, "title").value_or("")),
                read_time(json, "duration"),
                read_count(json, "events"),
                optional_member<std::uint64_t>(json, "bytes").value_or(0)};
  if (const auto theme = optional_member(json, "theme")) {
    source.theme = {read_color(member(*theme, "fg")), read_color(member(*theme, "bg")),
                    read_array(*theme, "palette", read_color)};
    if (source.theme->palette.empty()) throw std::invalid_argument("its palette is empty");
  }
  source.command = optional_member<std::string_view>(json, "command").value_or("");
  source.timestamp = optional_member<std::int64_t>(json, "timestamp");
  if (source.timestamp && (*source.timestamp < 0 || *source.timestamp > limits::kTimestamp))
    throw std::invalid_argument(R"("timestamp" is out of range)");
  source.exit_status = optional_int(json, "exitStatus");
  if (optional_member(json, "tags")) source.tags = read_array(json, "tags", read_tag);
  return source;
}

Section read_section(Json json) {
  Section section{member<std::string_view>(json, "type") == "marker" ? SectionType::Marker : SectionType::Detected,
                  printable(member<std::string_view>(json, "label")),
                  read_count(json, "startEvent"),
                  read_count(json, "endEvent"),
                  read_time(json, "startTime"),
                  read_time(json, "endTime"),
                  read_count(json, "startLine"),
                  read_count(json, "endLine")};
  if (const auto snapshot = optional_member(json, "snapshot")) {
    section.snapshot = {read_size(*snapshot), read_array(*snapshot, "lines", read_line)};
    if (optional_member(*snapshot, "endLine")) section.visit_end_line = read_count(*snapshot, "endLine");
  }
  if (const auto command = optional_member<std::string_view>(json, "command"); command && !command->empty()) {
    section.command = {printable_lines(*command),
                       optional_member(json, "duration") ? read_time(json, "duration") : Time{},
                       optional_int(json, "exitCode"), optional_int(json, "pane")};
  }
  return section;
}

Epoch read_epoch(Json json) {
  return {read_count(json, "eventIndex"), read_time(json, "time"), read_count(json, "rawLineCount")};
}

Resize read_resize(Json json) {
  return {read_time(json, "time"), read_size(json)};
}

Width read_width(Json json) {
  return {read_count(json, "startLine"), read_count<int>(json, "cols")};
}

std::size_t read_number(Json json) {
  return read_count(json, "number");
}

Superseded read_superseded(Json json) {
  Superseded entry{read_count(json, "beforeLine"), read_time(json, "time"), read_array(json, "lines", read_line)};
  if (optional_member(json, "frames")) entry.frames = {read_count(json, "frames"), read_time(json, "endTime")};
  return entry;
}

Document read_document(Json json) {
  Document document{read_source(member(json, "source")), read_size(json)};
  for (const Json line : member<Array>(json, "lines")) document.lines.push_back(read_line(line));
  document.sections = read_array(json, "sections", read_section);
  document.epochs = read_array(json, "epochs", read_epoch);
  document.superseded = read_array(json, "superseded", read_superseded);
  if (optional_member(json, "resizes")) document.resizes = read_array(json, "resizes", read_resize);
  if (optional_member(json, "widths")) document.widths = read_array(json, "widths", read_width);
  if (const auto excerpt = optional_member(json, "excerpt")) {
    document.excerpt = {read_count(*excerpt, "wholeLines"), read_array(json, "lines", read_number),
                        read_array(json, "sections", read_number)};
  }
  if (const auto omitted = optional_member(json, "omitted"))
    document.omitted = {member<bool>(*omitted, "superseded"), member<bool>(*omitted, "fullscreen")};
  const Json stats = member(json, "stats");
  document.raw_lines = read_count(stats, "rawLines");
  if (optional_member(stats, "redactions")) document.redactions = read_count(stats, "redactions");
  return document;
}

Json parse(simdjson::dom::parser& parser, const std::string& text) {
  if (parser.allocate(0, limits::kJsonDepth + 1) != simdjson::SUCCESS) throw std::bad_alloc();
  Json json;
  switch (parser.parse(text).get(json)) {
    case simdjson::SUCCESS: return json;
    case simdjson::MEMALLOC: throw std::bad_alloc();
    case simdjson::CAPACITY: throw std::invalid_argument("its size is over the limit of 4 GiB");
    case simdjson::DEPTH_ERROR:
      throw std::invalid_argument(fmt::format("JSON nesting is over the limit of {} levels", limits::kJsonDepth));
    default: throw std::invalid_argument("the JSON is invalid or cut short");
  }
}

}  // namespace

Document read_json(Input& input) try {
  simdjson::dom::parser parser;
  std::string text = input.read_all();
  text.erase(0, text.size() - without_byte_order_mark(text).size());
  const Json json = parse(parser, text);
  if (optional_member<std::string_view>(json, "format") != "castdedup") {
    throw std::invalid_argument(R"(its "format" is not "castdedup")");
  }
  if (const int version = read_count<int>(json, "version"); version != kDocumentVersion) {
    throw FileError(input.name(), fmt::format("document version {} needs a newer castdedup", version));
  }
  return read_document(json);
} catch (const std::invalid_argument& error) {
  throw FileError(input.name(), std::string("not a castdedup document: ") + error.what());
}

void require_sound(const Document& document, const std::string& file) {
  const auto require = [&](bool is_sound, const char* cause) {
    if (!is_sound) throw FileError(file, std::string("the document is damaged: ") + cause);
  };
  std::size_t line = 0;
  for (const Section& section : document.sections) {
    require(std::exchange(line, section.end_line) == section.start_line && section.start_line <= line,
            "its sections have a gap or overlap");
  }
  require(line == document.lines.size() || (document.sections.empty() && !document.excerpt),
          "its sections do not cover its lines");
  require(std::ranges::is_sorted(document.widths, {}, &Width::line), "its widths are out of order");
}

}  // namespace castdedup
