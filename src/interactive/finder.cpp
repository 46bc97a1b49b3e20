#include "interactive/finder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "dedup/convert.hpp"
#include "document/unicode.hpp"

namespace castdedup {
namespace {

/// A line is begun before it is whole, as when it is typed or streamed. It is looked for through this many steps.
constexpr int kLongestSearch = 2000;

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
  return Point{row, text_width(screen.lines[row].text().substr(0, offset))};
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
  return {fmt::format("{}/{}  {}", match - matches.begin() + 1, matches.size(), line.text()), cell};
}

std::optional<Point> Finder::play_until_shown(const Line& line, std::size_t offset) {
  const auto find = [&] { return find_on_screen(timeline_.terminal(), line.text(), offset); };
  const Spot begun{.events = line.shown.event + 1};
  timeline_.seek(begun);
  if (const auto cell = find()) return cell;

  // One event can scroll a line in and out again, but not with fewer bytes than the screen has rows.
  timeline_.seek({.events = line.shown.event});
  for (int step = 0; step < kLongestSearch && timeline_.reached() != Reached::End; ++step) {
    const Spot here = timeline_.here();
    const auto rows = static_cast<std::uint64_t>(timeline_.terminal().registers().size.rows);
    timeline_.seek({.events = here.events + 1, .bytes = here.bytes + rows});
    if (const auto cell = find()) return cell;
  }
  timeline_.seek(begun);
  return std::nullopt;
}

}  // namespace castdedup
