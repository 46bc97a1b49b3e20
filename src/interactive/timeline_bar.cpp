#include "interactive/timeline_bar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "replay/annotation.hpp"
#include "replay/when.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr std::string_view kHint = " ? help";

Span glyph(std::string_view text, std::uint8_t color) {
  return {text, {.fg = Color::palette(color)}};
}

Span annotation_glyph(std::string_view label) {
  static const std::map<std::string_view, Span> by_kind = {
      {"marker", glyph("◆", 3)}, {"bug", glyph("✗", 1)}, {"note", glyph("¶", 6)}, {"milestone", glyph("★", 2)}};
  return by_kind.at(parse_annotation(label).kind);
}

/// Its width never changes, so the track stays where it is.
std::string status_of(Timeline& timeline, const Playback& playback) {
  const std::string duration = time_in_tenths(timeline.duration());
  const char* const resting = timeline.reached() == Reached::End ? "■" : "‖";
  return fmt::format("{} {:>{}} / {} {:>4}x {} ", playback.paused ? resting : "▶", time_in_tenths(timeline.here().time),
                     duration.size(), duration, playback.speed, playback.loops ? "↻" : " ");
}

}  // namespace

TimelineBar::TimelineBar(Timeline& timeline, const Playback& playback, int cols)
    : timeline_(timeline),
      cols_(cols),
      status_(status_of(timeline, playback)),
      track_start_(text_width(status_)),
      track_cells_(std::max(cols - track_start_ - text_width(kHint), 2)) {}

Line TimelineBar::draw() const {
  const int position = cell_of(timeline_.here().time);
  std::vector<Span> track(static_cast<std::size_t>(track_cells_), {"─"});
  std::fill_n(track.begin(), position, Span{"━"});
  for (const Checkpoint& checkpoint : timeline_.checkpoints().all()) {
    const int cell = cell_of(checkpoint.headway.position.clock);
    track[cell].text = cell < position ? "┷" : "┴";
  }
  track[position].text = "●";
  for (const MarkerSpot& marker : timeline_.markers())
    track[cell_of(marker.spot.time)] = annotation_glyph(marker.label);
  if (track[position].text != "●") track[position].style.set(Attribute::Inverse);

  LineBuilder bar;
  bar.append(Span{status_});
  for (const Span& cell : track) bar.append(cell);
  bar.append(Span{kHint});
  return slice_columns(bar.build(), 0, cols_);
}

std::optional<Spot> TimelineBar::spot_at(int col) const {
  const int cell = col - track_start_;
  if (cell < 0 || cell >= track_cells_) return std::nullopt;
  for (const MarkerSpot& marker : timeline_.markers()) {
    if (cell_of(marker.spot.time) == cell) return marker.spot;
  }
  return Spot{.time = from_seconds(to_seconds(timeline_.duration()) * cell / (track_cells_ - 1))};
}

int TimelineBar::cell_of(Time time) const {
  // A recording that is still being written can be played past the duration that was read.
  const double share = time >= timeline_.duration() ? 1 : to_seconds(time) / to_seconds(timeline_.duration());
  return static_cast<int>(std::lround(share * (track_cells_ - 1)));
}

}  // namespace castdedup
