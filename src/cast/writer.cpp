#include "cast/writer.hpp"

#include <fmt/core.h>

#include <utility>

#include "io/json_text.hpp"

namespace castdedup {
namespace {

OrderedJson theme_json(const Theme& theme) {
  std::string palette;
  for (const Color color : theme.palette) palette += (palette.empty() ? "" : ":") + color.hex();
  return {{"fg", theme.fg.hex()}, {"bg", theme.bg.hex()}, {"palette", palette}};
}

OrderedJson header_json(const Header& header, const Provenance& provenance) {
  const auto [cols, rows] = header.size;
  const bool v3 = header.version == 3;
  OrderedJson json = v3 ? OrderedJson{{"version", 3}, {"term", {{"cols", cols}, {"rows", rows}}}}
                        : OrderedJson{{"version", 2}, {"width", cols}, {"height", rows}};
  if (v3 && !provenance.terminal_type.empty()) json["term"]["type"] = provenance.terminal_type;
  if (header.theme) (v3 ? json["term"] : json)["theme"] = theme_json(*header.theme);
  if (header.timestamp) json["timestamp"] = *header.timestamp;
  if (header.idle_time_limit) json["idle_time_limit"] = to_seconds(*header.idle_time_limit);
  if (!header.command.empty()) json["command"] = header.command;
  if (!header.title.empty()) json["title"] = header.title;
  if (!header.tags.empty()) json["tags"] = header.tags;
  if (!provenance.shell.empty()) json["env"]["SHELL"] = provenance.shell;
  if (provenance.is_clip) json["castdedup"] = "clip";
  return json;
}

char code_of(EventKind kind) {
  switch (kind) {
    case EventKind::Input: return 'i';
    case EventKind::Marker: return 'm';
    case EventKind::Resize: return 'r';
    case EventKind::Exit: return 'x';
    default: return 'o';
  }
}

}  // namespace

CastWriter::CastWriter(Sink sink, const Header& header, const Provenance& provenance)
    : sink_(std::move(sink)), writes_intervals_(header.version == 3) {
  sink_(dump(header_json(header, provenance)) + '\n');
}

void CastWriter::write(const Event& event) {
  // The reader gives no data for an exit status that is neither a string nor a whole number.
  if (event.kind == EventKind::Unknown || (event.kind == EventKind::Exit && event.data.empty())) return;
  const Time rounded = std::chrono::round<std::chrono::milliseconds>(event.time);
  sink_(event_text(writes_intervals_ ? rounded - std::exchange(written_, rounded) : event.time, event) + '\n');
}

std::string seconds_text(Time time) {
  const auto micros = std::chrono::abs(time).count();
  std::string text = fmt::format("{}{}.{:06}", time < Time{} ? "-" : "", micros / 1'000'000, micros % 1'000'000);
  if (text.ends_with("000")) text.resize(text.size() - 3);
  return text;
}

std::string event_text(Time time, const Event& event) {
  const OrderedJson data =
      event.kind == EventKind::Resize ? OrderedJson(to_string(event.size)) : OrderedJson(event.data);
  return fmt::format("[{}, \"{}\", {}]", seconds_text(time), code_of(event.kind), dump(data));
}

}  // namespace castdedup
