#include "dedup/fullscreen/visit.hpp"

#include <algorithm>

#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

FrameRow frame_row(const Row& row) {
  FrameRow result{.line = row.cells.build_trimmed()};
  result.line.shown = row.history.first_written;
  // Fullscreen programs also run past the margin just to reach the next row; then the row ends in padding or a border.
  const std::size_t blanks = row.cells.text().size() - result.text().size();
  const std::string_view last_word = result.text().substr(result.text().rfind(' ') + 1);
  if (row.wrapped && blanks <= 1 && has_key(last_word)) result.wrap_blanks = static_cast<int>(blanks);
  return result;
}

/// Whether the upper half of a frame starts within an earlier one.
bool overlaps(const Frame& earlier, const Frame& frame) {
  return align(earlier.texts(0, earlier.rows.size()), frame.texts(0, frame.rows.size() / 2)).matched >=
         thresholds::kShortestMatch;
}

ShownLines lines_of(const Frame& frame) {
  ShownLines lines;
  for (const FrameRow& row : frame.rows) {
    if (!lines.empty() || !row.line.empty()) lines.push_back({row.line});
  }
  while (!lines.empty() && lines.back().line.empty()) lines.pop_back();
  return lines;
}

}  // namespace

Visit::Visit(Moment start, Size size, Fullscreen mode, SupersededLog& superseded, const Explain& explain)
    : mode_(mode),
      result_{.start = start, .last_screen = {size, std::vector<Line>(static_cast<std::size_t>(size.rows))}},
      text_(superseded, explain),
      panel_(superseded, explain) {}

void Visit::add_frame(Terminal& terminal, Moment moment) {
  Frame frame{moment, terminal.registers().size, {}};
  for (int row = 0; row < frame.size.rows; ++row) frame.rows.push_back(frame_row(terminal.alternate_row(row)));
  // A program clears before it paints and before it leaves; neither is a picture.
  if (std::all_of(frame.rows.begin(), frame.rows.end(), [](const FrameRow& row) { return row.line.empty(); })) return;
  result_.last_screen = terminal.screen();
  const bool settling = resized_at_ && moment.time - *resized_at_ < thresholds::kResizeLag;
  // A held frame is dropped, unless it stood or text would otherwise be skipped.
  if (held_ && (moment.time - held_->moment.time >= thresholds::kResizeLag || !overlaps(last_frame_, frame)))
    take_held_frame();
  held_ = std::move(frame);
  if (!settling) take_held_frame();
}

void Visit::take_held_frame() {
  if (!held_) return;
  if (mode_ == Fullscreen::Transcript) stitch_panes(*held_);
  last_frame_ = *std::exchange(held_, std::nullopt);
}

void Visit::scroll(Region region, int count) {
  if (mode_ != Fullscreen::Transcript) return;
  take_held_frame();
  text_.scroll(region, count);
  if (gutter_) panel_.scroll(region, count);
  scrolled_ = true;
}

VisitText Visit::finish(Moment end) && {
  take_held_frame();
  result_.end = end;
  if (mode_ == Fullscreen::Snapshot) result_.lines = lines_of(last_frame_);
  if (mode_ == Fullscreen::Transcript) {
    result_.lines = std::move(text_).finish();
    ShownLines panel = std::move(panel_).finish();
    if (!panel.empty()) result_.lines.emplace_back();
    move_lines(panel, panel.size(), result_.lines);
  }
  // A row that was never written has no moment of its own, and one from an earlier visit is new to this one.
  Moment previous = result_.start;
  for (ShownLine& line : result_.lines) {
    if (line.line.empty() || line.line.shown < result_.start) line.line.shown = previous;
    previous = line.line.shown;
  }
  return std::move(result_);
}

void Visit::stitch_panes(const Frame& frame) {
  if (gutter_ && (frame.size != last_frame_.size || !still_divides(*gutter_, frame))) gutter_.reset();
  if (!gutter_ && last_panel_) gutter_ = find_panel(last_panel_->second, frame, last_panel_->first);
  if (!gutter_ && !scrolled_ && !last_frame_.rows.empty() && (gutter_ = find_gutter(last_frame_, frame))) {
    const auto [text, panel] = split_panes(last_frame_, *gutter_);
    text_.narrow(text);
    panel_.add(panel);
  }
  scrolled_ = false;
  if (!gutter_) return text_.add(frame);
  auto [text, panel] = split_panes(frame, *gutter_);
  text_.add(text);
  panel_.add(panel);
  last_panel_ = {gutter_->text_on_left, std::move(panel)};
}

}  // namespace castdedup
