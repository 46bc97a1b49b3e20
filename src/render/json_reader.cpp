#include "render/json_reader.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

#include "document/limits.hpp"
#include "document/unicode.hpp"
#include "io/file_error.hpp"
#include "render/json_names.hpp"

namespace castdedup {
namespace {

using Json = nlohmann::json;

Time read_time(const Json& json) {
  const auto seconds = json.get<double>();
  if (seconds < 0 || seconds > to_seconds(std::chrono::years(limits::kYears))) {
    throw std::invalid_argument("a time is out of range");
  }
  return from_seconds(seconds);
}

Color read_color(const Json& json) {
  if (json.is_number_unsigned() && json <= 255) return Color::palette(json.get<std::uint8_t>());
  if (const auto color = Color::from_hex(json.get<std::string>())) return *color;
  throw std::invalid_argument("a colour is not 0 to 255 or #rrggbb");
}

Line read_line(const Json& json) {
  LineBuilder builder;
  for (const Json& span : json.at("spans")) {
    Style style;
    if (span.contains("fg")) style.fg = read_color(span["fg"]);
    if (span.contains("bg")) style.bg = read_color(span["bg"]);
    for (const auto& [attribute, name] : kAttributeNames) style.set(attribute, span.value(std::string(name), false));
    builder.append({printable(span.at("text").get<std::string>()), style, printable(span.value("link", ""))});
  }
  Line line = builder.build();
  line.shown.time = read_time(json.at("time"));
  return line;
}

template <typename Read>
auto read_array(const Json& json, Read read) {
  std::vector<decltype(read(json))> items;
  for (const Json& item : json.get_ref<const Json::array_t&>()) items.push_back(read(item));
  return items;
}

Size read_size(const Json& json) {
  return {json.at("cols"), json.at("rows")};
}

Source read_source(const Json& json) {
  Source source{json.at("name"),         json.at("asciicastVersion"),
                json.value("title", ""), read_time(json.at("duration")),
                json.at("events"),       json.value("bytes", std::uint64_t{0})};
  if (json.contains("theme")) {
    const Json& theme = json["theme"];
    source.theme = {read_color(theme.at("fg")), read_color(theme.at("bg")),
                    read_array(theme.at("palette"), read_color)};
  }
  return source;
}

Section read_section(const Json& json) {
  Section section{json.at("type") == "marker" ? SectionType::Marker : SectionType::Detected,
                  printable(json.at("label").get<std::string>()),
                  json.at("startEvent"),
                  json.at("endEvent"),
                  read_time(json.at("startTime")),
                  read_time(json.at("endTime")),
                  json.at("startLine"),
                  json.at("endLine")};
  if (json.contains("snapshot")) {
    section.snapshot = {read_size(json["snapshot"]), read_array(json["snapshot"].at("lines"), read_line)};
  }
  return section;
}

Epoch read_epoch(const Json& json) {
  return {json.at("eventIndex"), read_time(json.at("time")), json.at("rawLineCount")};
}

Superseded read_superseded(const Json& json) {
  Superseded entry{json.at("beforeLine"), read_time(json.at("time")), read_array(json.at("lines"), read_line)};
  if (json.contains("frames")) entry.frames = {json["frames"], read_time(json.at("endTime"))};
  return entry;
}

/// Takes each of the document's lines out of the tree as soon as it is parsed, to keep the tree small.
Json parse_without_lines(const std::string& text, std::deque<Line>& lines) {
  bool in_lines = false;
  return Json::parse(text, [&](int depth, Json::parse_event_t event, Json& value) {
    if (depth > limits::kJsonDepth) {
      throw std::invalid_argument(fmt::format("JSON nesting is over the limit of {} levels", limits::kJsonDepth));
    }
    if (depth == 1 && event == Json::parse_event_t::key) in_lines = value == "lines";
    if (!in_lines || depth != 2 || event != Json::parse_event_t::object_end) return true;
    lines.push_back(read_line(value));
    return false;
  });
}

}  // namespace

Document read_json(Input input) {
  const std::string text = input.read_all();
  try {
    Document document;
    const Json json = parse_without_lines(text, document.lines);
    if (!json.is_object() || json.value("format", "") != "castdedup" || !json.at("lines").is_array()) {
      throw std::invalid_argument(R"(its "format" is not "castdedup")");
    }
    if (json.at("version") != kDocumentVersion) {
      throw FileError(input.name(),
                      fmt::format("document version {:.20} needs a newer castdedup", json["version"].dump()));
    }
    document.source = read_source(json.at("source"));
    document.size = read_size(json);
    document.sections = read_array(json.at("sections"), read_section);
    document.epochs = read_array(json.at("epochs"), read_epoch);
    document.superseded = read_array(json.at("superseded"), read_superseded);
    document.raw_lines = json.at("stats").at("rawLines");
    return document;
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw FileError(input.name(), "not a castdedup document: " + printable(message.substr(message.find(' ') + 1, 200)));
  } catch (const std::invalid_argument& error) {
    throw FileError(input.name(), std::string("not a castdedup document: ") + error.what());
  }
}

}  // namespace castdedup
