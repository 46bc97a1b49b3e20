#include "render/json_writer.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <utility>

#include "render/json_names.hpp"
#include "render/printable_json.hpp"

namespace castdedup {
namespace {

/// An object that is left open, for more members to be streamed into it.
std::string open_object(const OrderedJson& json) {
  std::string text = printable_json(json);
  text.pop_back();
  return text;
}

void append_number(std::string& out, std::int64_t number) {
  const fmt::format_int digits(number);
  out.append(digits.data(), digits.size());
}

void append_seconds(std::string& out, Time time) {
  constexpr std::int64_t kPerSecond = Time::period::den;
  append_number(out, time.count() / kPerSecond);
  if (time.count() % kPerSecond == 0) return;
  const std::size_t point = out.size();
  append_number(out, kPerSecond + time.count() % kPerSecond);
  out[point] = '.';
  out.resize(out.find_last_not_of('0') + 1);
}

/// Lines hold no control characters, so only two need escaping.
void append_string(std::string& out, std::string_view text) {
  out += '"';
  if (text.find('"') == std::string_view::npos && text.find('\\') == std::string_view::npos) {
    out += text;
  } else {
    for (const char byte : text) {
      if (byte == '"' || byte == '\\') out += '\\';
      out += byte;
    }
  }
  out += '"';
}

void append_color(std::string& out, std::string_view key, Color color) {
  if (color.is_default()) return;
  out += key;
  if (color.is_palette()) {
    append_number(out, color.index());
  } else {
    append_string(out, color.hex());
  }
}

void append_span(std::string& out, const Span& span) {
  if (span.text.empty()) return;
  if (out.back() != '[') out += ',';
  append_string(out += R"({"text":)", span.text);
  append_color(out, R"(,"fg":)", span.style.fg);
  append_color(out, R"(,"bg":)", span.style.bg);
  for (const auto& [attribute, name] : kAttributeNames) {
    if (span.style.has(attribute)) out.append(",\"").append(name).append("\":true");
  }
  if (!span.link.empty()) append_string(out += R"(,"link":)", span.link);
  out += '}';
}

void append_line(std::string& out, const Line& line) {
  append_seconds(out += R"({"time":)", line.shown.time);
  out += R"(,"spans":[)";
  // A cluster is a span of its own only for the sake of its columns, of which the format says nothing.
  Span run;
  for (const Span& span : line.spans()) {
    const bool goes_on = !run.text.empty() && span.style == run.style && span.link == run.link;
    if (!goes_on) append_span(out, std::exchange(run, span));
    run.text = {run.text.data(), span.text.data() + span.text.size()};
  }
  append_span(out, run);
  out += "]}";
}

void append_lines(std::string& out, const std::vector<Line>& lines) {
  out += R"(,"lines":[)";
  for (const Line& line : lines) append_line(out += out.back() == '[' ? "\n" : ",\n", line);
  out += ']';
}

void append_section(std::string& out, const Section& section) {
  OrderedJson head = {{"type", section.type == SectionType::Marker ? "marker" : "detected"},
                      {"label", section.label},
                      {"startEvent", section.start_event},
                      {"endEvent", section.end_event},
                      {"startTime", to_seconds(section.start_time)},
                      {"endTime", to_seconds(section.end_time)},
                      {"startLine", section.start_line},
                      {"endLine", section.end_line}};
  if (const auto& command = section.command) {
    head.update({{"command", command->text}, {"duration", to_seconds(command->duration)}});
    if (command->exit_code) head["exitCode"] = *command->exit_code;
    if (command->pane) head["pane"] = *command->pane;
  }
  out += open_object(head);
  if (const auto& screen = section.snapshot) {
    OrderedJson snapshot = {{"cols", screen->size.cols}, {"rows", screen->size.rows}};
    if (section.visit_end_line) snapshot["endLine"] = *section.visit_end_line;
    out += R"(,"snapshot":)" + open_object(snapshot);
    append_lines(out, screen->lines);
    out += '}';
  }
  out += '}';
}

void append_epoch(std::string& out, const Epoch& epoch) {
  out += dump(
      {{"eventIndex", epoch.event_index}, {"time", to_seconds(epoch.time)}, {"rawLineCount", epoch.raw_line_count}});
}

void append_resize(std::string& out, const Resize& resize) {
  out += dump({{"time", to_seconds(resize.time)}, {"cols", resize.size.cols}, {"rows", resize.size.rows}});
}

void append_superseded(std::string& out, const Superseded& entry) {
  OrderedJson head = {{"beforeLine", entry.before_line}, {"time", to_seconds(entry.time)}};
  if (entry.frames) head.update({{"frames", entry.frames->count}, {"endTime", to_seconds(entry.frames->end_time)}});
  out += open_object(head);
  append_lines(out, entry.lines);
  out += '}';
}

void append_width(std::string& out, const Width& width) {
  out += dump({{"startLine", width.line}, {"cols", width.cols}});
}

/// Gives each object of an excerpt its number in the whole.
template <typename Append>
auto with_numbers(Append append, const std::vector<std::size_t>* numbers) {
  return [append, numbers, index = std::size_t{0}](std::string& out, const auto& item) mutable {
    const std::size_t members = out.size() + 1;
    append(out, item);
    if (numbers) out.insert(members, fmt::format(R"("number":{},)", numbers->at(index++)));
  };
}

OrderedJson source_json(const Source& source) {
  OrderedJson json = {{"name", source.name},     {"asciicastVersion", source.asciicast_version},
                      {"title", source.title},   {"duration", to_seconds(source.duration)},
                      {"events", source.events}, {"bytes", source.bytes}};
  if (!source.command.empty()) json["command"] = source.command;
  if (source.timestamp) json["timestamp"] = *source.timestamp;
  if (source.exit_status) json["exitStatus"] = *source.exit_status;
  if (!source.tags.empty()) json["tags"] = source.tags;
  if (const auto& theme = source.theme) {
    json["theme"] = {{"fg", theme->fg.hex()}, {"bg", theme->bg.hex()}};
    for (const Color color : theme->palette) json["theme"]["palette"].push_back(color.hex());
  }
  return json;
}

template <typename Items, typename Append>
void write_array(std::ostream& out, std::string_view key, const Items& items, Append append) {
  out << ",\n\"" << key << "\":[";
  std::string text;
  for (const auto& item : items) {
    text = text.empty() ? "\n" : ",\n";
    append(text, item);
    out << text;
  }
  out << ']';
}

}  // namespace

void write_json(std::ostream& out, const Document& document) {
  out << open_object({{"format", "castdedup"},
                      {"version", kDocumentVersion},
                      {"source", source_json(document.source)},
                      {"cols", document.size.cols},
                      {"rows", document.size.rows}});
  const auto& excerpt = document.excerpt;
  if (excerpt) out << R"(,"excerpt":)" << dump({{"wholeLines", excerpt->whole_lines}});
  write_array(out, "lines", document.lines, with_numbers(append_line, excerpt ? &excerpt->line_numbers : nullptr));
  write_array(out, "sections", document.sections,
              with_numbers(append_section, excerpt ? &excerpt->section_numbers : nullptr));
  write_array(out, "epochs", document.epochs, append_epoch);
  write_array(out, "superseded", document.superseded, append_superseded);
  if (!document.resizes.empty()) write_array(out, "resizes", document.resizes, append_resize);
  if (!document.widths.empty()) write_array(out, "widths", document.widths, append_width);
  if (const auto [superseded, fullscreen] = document.omitted; superseded || fullscreen)
    out << ",\n\"omitted\":" << dump({{"superseded", superseded}, {"fullscreen", fullscreen}});
  OrderedJson stats = {{"rawLines", document.raw_lines},
                       {"cleanLines", document.lines.size()},
                       {"supersededLines", count_superseded_lines(document)},
                       {"epochs", document.epochs.size()},
                       {"compressionRatio", compression_ratio(document.raw_lines, document.lines.size())}};
  if (document.redactions) stats["redactions"] = *document.redactions;
  out << ",\n\"stats\":" << dump(stats) << "}\n";
}

}  // namespace castdedup
