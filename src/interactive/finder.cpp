#include "interactive/finder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "dedup/convert.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Each look for a line reads the whole screen; this many take a fraction of a second.
constexpr std::uint32_t kMostLooks = 2000;

Document convert_recording(const Timeline& timeline) {
  CastReader reader = timeline.open();
  return convert(reader);
}

std::size_t find_text(std::string_view line, std::string_view text) {
  const auto same = [](unsigned char shown, unsigned char typed) {
    return shown == typed || std::tolower(shown) == typed;
  };
  const auto* const found = std::search(line.begin(), line.end(), text.begin(), text.end(), same);
  return found == line.end() ? std::string_view::npos : static_cast<std::size_t>(found - line.begin());
}

/// Where the byte at `offset` of a line stands on the screen, if all of the line is there.
std::optional<Point> find_on_screen(Terminal& terminal, std::string_view line, std::size_t offset) {
  const Screen screen = terminal.screen();
  std::string text;
  for (const Line& row : screen.lines) text += row.text();
  const std::size_t start = text.rfind(line);
  if (start == std::string::npos) return std::nullopt;
  offset += start;
  int row = 0;
  for (; offset >= screen.lines[row].text().size(); ++row) offset -= screen.lines[row].text().size();
  return Point{row, line_width(screen.lines[row], offset)};
}

}  // namespace

Finder::Finder(Timeline& timeline) : timeline_(timeline), document_(convert_recording(timeline)) {}

Finding Finder::go_to_section(bool forwards) {
  // By the number of events that are played there.
  std::map<std::size_t, std::string_view> stops;
  for (const Section& section : document_.sections) stops[section.start_event + 1] = section.label;
  for (const MarkerSpot& marker : timeline_.markers()) stops[marker.spot.events + 1] = marker.label;
  const std::size_t here = timeline_.here().events;
  auto stop = forwards ? stops.upper_bound(here) : stops.lower_bound(here);
  if (stop == (forwards ? stops.end() : stops.begin())) {
    return {forwards ? "No later marker or section" : "No earlier marker or section"};
  }
  if (!forwards) --stop;
  timeline_.seek({.events = static_cast<std::uint32_t>(stop->first)});
  return {fmt::format("{}/{}  {}", std::distance(stops.begin(), stop) + 1, stops.size(), stop->second)};
}

Finding Finder::search(const std::string& text) {
  std::vector<std::size_t> matches;
  for (std::size_t line = 0; line < document_.lines.size(); ++line) {
    if (find_text(document_.lines[line].text(), text) != std::string_view::npos) matches.push_back(line);
  }
  if (matches.empty()) return {"Not found: " + text};
  const bool goes_on = last_match_ && last_match_->second == timeline_.here();
  auto match = std::find_if(matches.begin(), matches.end(), [&](std::size_t line) {
    return goes_on ? line > last_match_->first : document_.lines[line].shown.event >= timeline_.here().events;
  });
  if (match == matches.end()) match = matches.begin();

  const Line& line = document_.lines[*match];
  const auto cell = play_until_shown(line, find_text(line.text(), text));
  last_match_ = {*match, timeline_.here()};
  const std::size_t indent = std::min(line.text().find_first_not_of(' '), line.text().size());
  return {fmt::format("{}/{}  {}", match - matches.begin() + 1, matches.size(), line.text().substr(indent)), cell};
}

std::optional<Point> Finder::play_until_shown(const Line& line, std::size_t offset) {
  const auto find_at = [&](const Spot& spot) {
    timeline_.seek(spot);
    return find_on_screen(timeline_.terminal(), line.text(), offset);
  };
  const std::uint32_t begun = line.shown.event + 1;
  if (const auto cell = find_at({begun})) return cell;

  // One event can scroll a line in and out again, but not with fewer bytes than the screen has rows.
  const std::uint64_t end = timeline_.here().bytes;
  timeline_.seek({line.shown.event});
  const auto stride =
      std::max<std::uint64_t>(timeline_.terminal().registers().size.rows, (end - timeline_.here().bytes) / kMostLooks);
  for (std::uint64_t bytes = timeline_.here().bytes + stride; bytes < end; bytes += stride) {
    if (const auto cell = find_at({.events = begun, .bytes = bytes})) return cell;
  }
  // A line that is typed or streamed is begun before it is whole.
  for (std::uint32_t later = 1; later <= kMostLooks && timeline_.reached() != Reached::End; ++later) {
    if (const auto cell = find_at({begun + later})) return cell;
  }
  timeline_.seek({begun});
  return std::nullopt;
}

}  // namespace castdedup
