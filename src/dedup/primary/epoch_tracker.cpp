#include "dedup/primary/epoch_tracker.hpp"

#include <algorithm>
#include <iterator>

#include "dedup/thresholds.hpp"

namespace castdedup {

void EpochTracker::erased(const Erasure& erasure, int screen_rows) {
  for (const RowContent* row : erasure.rows) add(*row, row->history);
  stretch_.screen_rows = screen_rows;
  stretch_.end = erasure.moment.time;
  close_stretch(Cut{erasure.kind, erasure.moment, erasure.overshoot, false, std::exchange(resized_, false)},
                erasure.last_repaint);
}

void EpochTracker::insert(std::size_t place, ShownLines lines) {
  ShownLines& scrolled = stretch_.lines;
  const auto rest = scrolled.begin() + static_cast<std::ptrdiff_t>(place);
  std::move(std::make_reverse_iterator(rest), scrolled.rend(), std::front_inserter(lines));
  std::move(rest, scrolled.end(), std::back_inserter(lines));
  scrolled = std::move(lines);
}

void EpochTracker::frame_finished(Terminal& terminal) {
  const Time now = terminal.now().time;
  const std::optional<Time> last_frame = std::exchange(last_frame_, now);
  if (row_count_stale_ && last_frame && terminal.last_repaint() > *last_frame + kPause) {
    const Moment start{*terminal.last_repaint() - kPause, terminal.now().event, terminal.now().scene};
    seams_.push_back({.kind = Erasure::Kind::Repaint, .moment = start, .is_seam = true, .follows_resize = resized_});
    row_count_stale_ = false;
  }
  if (!stretch_.opening || now - first_echo_.value_or(now) > thresholds::kEcho) return;
  for (int index = 0; index < terminal.registers().size.rows; ++index) {
    const Row& row = terminal.primary_row(index);
    if (row.blank() || row.history.last_written < stretch_.opening->moment.time) continue;
    stretch_.echo.add(row.cells.text());
    first_echo_ = first_echo_.value_or(now);
  }
}

void EpochTracker::finish(Terminal& terminal, Time end) {
  stretch_.screen_rows = terminal.registers().size.rows;
  stretch_.end = end;
  for (int row = 0; row < stretch_.screen_rows; ++row) scrolled_off(terminal.primary_row(row));
  close_stretch(std::nullopt, std::nullopt);
}

void EpochTracker::add(const RowContent& row, const RowHistory& history) {
  if (auto line = joiner_.add(row, history)) stretch_.lines.push_back(std::move(*line));
}

void EpochTracker::close_stretch(std::optional<Cut> closing, std::optional<Time> last_repaint) {
  ShownLines& lines = stretch_.lines;
  if (auto line = joiner_.finish()) lines.push_back(std::move(*line));
  const bool screen_goes_on = closing && closing->kind == Erasure::Kind::Repaint;
  int blank_rows = 0;
  for (; !screen_goes_on && !lines.empty() && lines.back().line.empty(); ++blank_rows) lines.pop_back();
  raw_lines_ += lines.size();
  stretch_.closing = closing;
  stretch_.mark_live_area(last_repaint, blank_rows);
  closing = stretch_.closing;
  for (const Cut& seam : seams_) split_at(seam);
  if (!lines.empty()) on_stretch_(std::move(stretch_));

  stretch_ = {.opening = closing};
  first_echo_.reset();
  seams_.clear();
  last_frame_.reset();
  row_count_stale_ = true;
}

/// Hands on the lines that the repaint at `seam` left above itself, as a stretch of their own.
void EpochTracker::split_at(const Cut& seam) {
  ShownLines& lines = stretch_.lines;
  const auto repainted = std::find_if(lines.begin(), lines.end(), [&](const ShownLine& line) {
    return !line.line.empty() && line.last_written >= seam.moment.time;
  });
  if (repainted == lines.begin() || repainted == lines.end()) return;
  Stretch above{stretch_.opening, seam, seam.moment.time, stretch_.screen_rows, {}, stretch_.echo};
  move_lines(lines, static_cast<std::size_t>(repainted - lines.begin()), above.lines);
  on_stretch_(std::move(above));
  stretch_.opening = seam;
  stretch_.echo = {};
}

}  // namespace castdedup
