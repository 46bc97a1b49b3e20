#include "render/command_list.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "render/printable_json.hpp"
#include "render/text.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Sections tile the time, so one may start later than its command, which is its first line but for any borders.
Time enter_time(const Document& document, const Section& section) {
  for (std::size_t line = section.start_line; line < std::min(section.end_line, document.lines.size()); ++line) {
    for (std::string_view rest = document.lines[line].text(); !rest.empty();) {
      if (const char32_t character = take_character(rest); character != ' ' && !is_border(character))
        return document.lines[line].shown.time;
    }
  }
  return section.start_time;
}

std::string utc_date(std::int64_t timestamp) {
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(static_cast<std::time_t>(timestamp)));
}

std::string on_one_line(std::string text) {
  for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at)) text.replace(at, 1, " ⏎ ");
  return printable(text);
}

}  // namespace

std::vector<ListedCommand> list_commands(const std::string& file, const Document& document) {
  std::vector<ListedCommand> commands;
  for (std::size_t index = 0; index < document.sections.size(); ++index) {
    const Section& section = document.sections[index];
    if (!section.command) continue;
    const Time time = enter_time(document, section);
    auto timestamp = document.source.timestamp;
    if (timestamp) *timestamp += std::chrono::floor<std::chrono::seconds>(time).count();
    commands.push_back({file, section_number(document, index), time, timestamp, *section.command});
  }
  std::stable_sort(commands.begin(), commands.end(), [](const auto& a, const auto& b) { return a.time < b.time; });
  return commands;
}

void write_command_table(std::ostream& out, std::span<const ListedCommand> commands) {
  if (commands.empty()) return;
  int file_width = 4;
  for (const ListedCommand& each : commands) file_width = std::max(file_width, text_width(printable(each.file)));
  const bool has_dates =
      std::ranges::any_of(commands, [](const ListedCommand& each) { return each.timestamp.has_value(); });
  const auto write_row = [&](const std::string& file, const std::string& date, const std::string& rest) {
    out << file << std::string(static_cast<std::size_t>(file_width - text_width(file) + 2), ' ')
        << (has_dates ? fmt::format("{:<22}", date) : "") << rest << '\n';
  };
  constexpr std::string_view kColumns = "{:<12}  {:>9}  {:>4}  {}";
  write_row("File", "Date", fmt::format(kColumns, "Time", "Duration", "Exit", "Command"));
  for (const auto& [file, section, time, timestamp, command] : commands) {
    write_row(printable(file), timestamp ? utc_date(*timestamp) : "-",
              fmt::format(kColumns, clock_time(time), fmt::format("{:.1f} s", to_seconds(command.duration)),
                          command.exit_code ? std::to_string(*command.exit_code) : "-", on_one_line(command.text)));
  }
}

void write_command_json(std::ostream& out, std::span<const ListedCommand> commands) {
  for (const auto& [file, section, time, timestamp, command] : commands) {
    OrderedJson json = {{"file", file}, {"section", section}, {"time", to_seconds(time)}};
    if (timestamp) json["date"] = utc_date(*timestamp);
    json["duration"] = to_seconds(command.duration);
    if (command.exit_code) json["exitCode"] = *command.exit_code;
    if (command.pane) json["pane"] = *command.pane;
    json["command"] = command.text;
    out << printable_json(json) << '\n';
  }
}

}  // namespace castdedup
