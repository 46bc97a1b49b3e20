#include "cast/capture/script_lines.hpp"

#include <algorithm>
#include <ctime>
#include <string>

#include "base/limits.hpp"
#include "base/parse_number.hpp"

namespace castdedup {
namespace {

template <typename Number>
std::optional<Number> non_negative(std::string_view text) {
  const auto number = parse_number<Number>(text);
  return number && *number >= 0 ? number : std::nullopt;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(std::min(text.find_first_not_of(' ', word.size()), text.size()));
  return word;
}

/// What follows the last `key`, up to `end`. The last, because a command is not escaped and may hold anything.
std::optional<std::string_view> value_after(std::string_view text, std::string_view key, char end) {
  const std::size_t at = text.rfind(key);
  if (at == std::string_view::npos) return std::nullopt;
  text.remove_prefix(at + key.size());
  return text.substr(0, text.find(end));
}

std::optional<Size> size_from(std::optional<std::string_view> cols, std::optional<std::string_view> rows) {
  const Size size{non_negative<int>(cols.value_or("")).value_or(0), non_negative<int>(rows.value_or("")).value_or(0)};
  return size.cols > 0 && size.rows > 0 ? std::optional(size) : std::nullopt;
}

std::optional<std::int64_t> timestamp_in(std::string_view line) {
  const std::string date(line.substr(std::min(line.find_first_of("0123456789"), line.size())));
  std::tm parts{};
  if (!::strptime(date.c_str(), "%Y-%m-%d %H:%M:%S%z", &parts)) return std::nullopt;
  const std::int64_t offset = parts.tm_gmtoff;
  const std::int64_t seconds = ::timegm(&parts) - offset;
  return seconds > 0 && seconds <= limits::kTimestamp ? std::optional(seconds) : std::nullopt;
}

std::string_view command_in(std::string_view line) {
  constexpr std::string_view kKey = "[COMMAND=\"";
  const std::size_t at = line.find(kKey);
  if (at == std::string_view::npos) return {};
  line.remove_prefix(at + kKey.size());
  return line.substr(
      0, std::min({line.rfind("\" TERM=\""), line.rfind("\" TTY=\""), line.rfind("\" COLUMNS=\""), line.rfind('"')}));
}

}  // namespace

std::optional<ScriptStart> parse_script_start(std::string_view line) {
  // The words are translated, but not the names in brackets.
  const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
  const bool is_translated = line.ends_with(']') && (has(" [COMMAND=\"") || has("\" LINES=\""));
  // A log that was saved with CR alone is one line, which must not be dropped for a header.
  if (has("\r") || (!line.starts_with("Script started on ") && !is_translated)) return std::nullopt;
  const auto size = size_from(value_after(line, "COLUMNS=\"", '"'), value_after(line, "LINES=\"", '"'));
  return ScriptStart{
      {.size = size.value_or(Size{}), .command = std::string(command_in(line)), .timestamp = timestamp_in(line)},
      size.has_value()};
}

std::optional<std::string_view> parse_script_end(std::string_view line) {
  if (line.find('\r') != std::string_view::npos) return std::nullopt;
  if (line.ends_with("\"]")) {
    if (const auto status = value_after(line, " [COMMAND_EXIT_CODE=\"", '"')) return status;
  }
  return line.starts_with("Script done on ") ? std::optional(std::string_view()) : std::nullopt;
}

std::optional<TimingEntry> parse_timing_entry(std::string_view line) {
  // In the order of the kinds.
  const std::size_t kind = line.find(' ') == 1 ? std::string_view("OISH").find(line.front()) : std::string_view::npos;
  if (kind != std::string_view::npos) take_word(line);
  const auto seconds = non_negative<double>(take_word(line));
  if (!seconds) return std::nullopt;
  TimingEntry entry{kind == std::string_view::npos ? TimingEntry::Kind::Output : static_cast<TimingEntry::Kind>(kind),
                    from_seconds(std::min(*seconds, 2 * to_seconds(limits::kDuration)))};
  if (entry.kind == TimingEntry::Kind::Signal || entry.kind == TimingEntry::Kind::Fact) {
    entry.name = take_word(line);
    entry.value = line;
    return entry;
  }
  const auto length = non_negative<std::int64_t>(line);
  if (!length) return std::nullopt;
  entry.length = static_cast<std::size_t>(*length);
  return entry;
}

std::optional<Size> parse_window_change(std::string_view value) {
  return size_from(value_after(value, "COLS=", ' '), value_after(value, "ROWS=", ' '));
}

}  // namespace castdedup
