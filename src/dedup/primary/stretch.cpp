#include "dedup/primary/stretch.hpp"

#include <algorithm>

#include "dedup/matching/key.hpp"
#include "dedup/thresholds.hpp"
#include "terminal/terminal.hpp"

namespace castdedup {
namespace {

std::string identity(std::string_view text) {
  std::string key = key_of(text);
  return key.empty() ? std::string(text.substr(0, text.find_last_not_of(' ') + 1)) : key;
}

/// Whether a block of lines arrived at one stroke from `first` on, as a slow link delivers a redraw.
bool starts_block(const ShownLines& lines, std::size_t first) {
  const std::size_t last = std::min(first + thresholds::kSlowLinkLines, lines.size()) - 1;
  return last > first && lines[last].line.shown.time - lines[first].last_changed <= thresholds::kStroke;
}

}  // namespace

void Echo::add(std::string_view row) {
  rows_.insert(identity(row));
  append_key(keys_, row);
}

bool Echo::contains(std::string_view line) const {
  const std::string key = identity(line);
  return rows_.contains(key) || (key.size() >= thresholds::kShortestMatch && keys_.find(key) != std::string::npos);
}

std::size_t Stretch::burst_length() const {
  if (!opening) return 0;
  Time clock = opening->moment.time;
  std::size_t length = 0;
  // A line on the screen can change later and leave the burst going on beneath it.
  for (std::size_t i = 0; i < lines.size() && i < length + static_cast<std::size_t>(screen_rows); ++i) {
    const ShownLine& line = lines[i];
    if (line.line.empty()) continue;
    const bool ends_with_enter = line.entered && i + 1 == lines.size();
    if (line.is_command() || ends_with_enter || line.last_written < opening->moment.time) break;
    if (opening->is_seam && line.line.shown.time - opening->moment.time > thresholds::kStroke) break;
    const Time gap = line.last_changed - clock;
    const bool slow_link = i >= thresholds::kSlowLinkLines && gap <= thresholds::kSlowLinkGap && starts_block(lines, i);
    if (gap > thresholds::kBurstGap && !slow_link) continue;
    clock = std::max(clock, line.last_changed);
    length = i + 1;
  }
  return length;
}

std::size_t Stretch::length_within(Time span) const {
  const auto first = std::find_if(lines.begin(), lines.end(), [](const ShownLine& line) { return !line.line.empty(); });
  const auto later = std::find_if(
      first, lines.end(), [&](const ShownLine& line) { return line.last_changed - first->line.shown.time > span; });
  return static_cast<std::size_t>(later - lines.begin());
}

bool Stretch::is_frame() const {
  return opening && opening->kind != Erasure::Kind::Repaint && closing && std::ssize(lines) <= screen_rows &&
         !lines.back().entered && length_within(thresholds::kStroke) == lines.size();
}

void Stretch::mark_live_area(std::optional<Time> last_repaint, int blank_rows) {
  // Where no time passes at all, an editor has flattened it, and one stroke cannot be told from the next.
  if (!closing || lines.empty()) return;
  if (end == lines.front().line.shown.time && closing->overshoot == 0) return;
  // The lines of the last stroke: nothing beneath them was written later.
  // Where the program has counted its rows, that bounds the frame, and a slow link may have drawn it out.
  const Time stroke = closing->overshoot > 0 ? thresholds::kStroke : kPause;
  auto stroke_end = lines.rbegin();
  for (Time latest{}; stroke_end != lines.rend(); ++stroke_end) {
    if (stroke_end->line.empty()) continue;
    if (stroke_end->entered || stroke_end->last_written + stroke < latest) break;
    latest = std::max(latest, stroke_end->last_written);
  }
  // A program that moves up past the top, but no further than it has just drawn, is replacing its frame.
  std::ptrdiff_t reach = closing->overshoot + (closing->kind == Erasure::Kind::Repaint ? 0 : screen_rows - blank_rows);
  auto live_end = lines.rbegin();
  for (; closing->overshoot > 0 && reach > 0 && live_end != stroke_end; ++live_end) reach -= live_end->rows;
  if (reach > 0 || closing->overshoot == 0) {
    closing->overshoot = 0;
    live_end = std::find_if(lines.rbegin(), stroke_end, [&](const ShownLine& line) {
      return !last_repaint || (!line.line.empty() && line.last_written > *last_repaint + kPause);
    });
  }
  std::for_each(lines.rbegin(), live_end, [](ShownLine& line) { line.provisional = true; });
}

}  // namespace castdedup
