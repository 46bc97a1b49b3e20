#include "dedup/primary/transcript.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dedup/matching/likeness.hpp"
#include "dedup/primary/live_area.hpp"
#include "dedup/primary/redraw.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

/// Rows above the text are only where on the screen the program put it. One stays, to set it off.
void drop_empty_top(ShownLines& lines) {
  while (lines.size() > 1 && lines[0].line.empty() && lines[1].line.empty()) lines.pop_front();
}

bool is_glimpse(const Stretch& stretch) {
  if (!stretch.is_frame()) return false;
  // Equal times prove nothing: an editor may have flattened them.
  const Time standing = stretch.end - stretch.lines.back().last_written;
  return standing > Time{0} && standing < thresholds::kGlimpse;
}

}  // namespace

void Transcript::merge(Stretch stretch) {
  // What follows a resize is the same screen in another shape, however little of it fits.
  if (stretch.opening && stretch.opening->follows_resize) frame_.reset();
  if (stretch.opening && stretch.opening->kind != Erasure::Kind::Repaint) drop_empty_top(stretch.lines);
  std::optional<Frame> frame;
  if (stretch.is_frame()) {
    frame = {stretch.lines.size(), stretch.opening->moment, is_glimpse(stretch), frame_ && frame_->glimpsed};
  }

  if (lines_.empty()) {
    append(std::move(stretch));
  } else if (refreshes_frame(stretch)) {
    replace_frame(std::move(stretch), "dashboard");
  } else if (const auto [comparison, verdict] = examine(stretch); verdict == Verdict::Redraw) {
    const std::size_t last_start = last_start_;
    take_redraw(stretch, comparison);
    if (frame && !is_own_screen(frame->lines, last_start)) frame.reset();
  } else if (frame_ && frame_->glimpsed && (frame_->follows_glimpse || (frame && frame->glimpsed))) {
    replace_frame(std::move(stretch), "animation");
  } else {
    take_new_text(std::move(stretch), verdict);
  }
  frame_ = frame;
}

std::pair<Comparison, Verdict> Transcript::examine(Stretch& stretch) {
  Comparison comparison = compare(lines_, last_start_, stretch);
  Verdict verdict = judge(lines_, stretch, comparison);
  const std::size_t burst = verdict == Verdict::FollowsCommand ? 0 : comparison.burst_length;
  if (const std::size_t count = replays_.remove_from(stretch, comparison.equal_lines, burst, superseded_)) {
    explain(stretch, fmt::format("removed {} lines of earlier redraws from this one", count));
    comparison = compare(lines_, last_start_, stretch);
    verdict = judge(lines_, stretch, comparison);
  }
  replays_.remember(stretch);
  return {std::move(comparison), verdict};
}

void Transcript::take_redraw(Stretch& stretch, const Comparison& comparison) {
  const Redraw redraw = apply_redraw(lines_, stretch, comparison, superseded_);
  last_start_ = redraw.start;
  if (explain_) explain(stretch, describe(redraw, lines_));
}

void Transcript::take_new_text(Stretch stretch, Verdict verdict) {
  const std::size_t before = lines_.size();
  take_down_live_area(lines_, last_start_, stretch, superseded_);
  const Cut& cut = *stretch.opening;
  const std::size_t removed = before - lines_.size();
  if (cut.kind != Erasure::Kind::Repaint || removed > 0) {
    explain(stretch, fmt::format("new text, since {}; removed {} lines of the live area", describe(verdict), removed));
  }
  if (cut.kind != Erasure::Kind::Repaint && cut.overshoot == 0) fresh_starts_.push_back(cut.moment);
  append(std::move(stretch));
}

/// Whether the screen that was just redrawn is all there is, and not a window on text that must outlive it.
bool Transcript::is_own_screen(std::size_t lines, std::size_t last_start) const {
  if (last_start_ != last_start || lines_.size() - last_start_ != lines) return false;
  return frame_ || lines_.back().line.shown.time - lines_[last_start_].line.shown.time <= thresholds::kStroke;
}

void Transcript::explain(const Stretch& stretch, const std::string& what) const {
  if (explain_) explain_(stretch.opening->moment.time, what);
}

void Transcript::append(Stretch stretch) {
  last_start_ = lines_.size();
  if (lines_.empty()) lines_.swap(stretch.lines);
  move_lines(stretch.lines, stretch.lines.size(), lines_);
}

bool Transcript::refreshes_frame(const Stretch& stretch) const {
  if (!frame_) return false;
  const Texts old_rows = texts_of(lines_, lines_.size() - frame_->lines, lines_.size());
  const Texts new_rows =
      texts_of(stretch.lines, 0,
               std::min(stretch.length_within(thresholds::kStroke), static_cast<std::size_t>(stretch.screen_rows)));
  // A screen that has only grown or been wrapped anew is a redraw, and loses nothing.
  return KeyText(new_rows).chars().find(KeyText(old_rows).chars()) == std::string_view::npos &&
         is_refresh(old_rows, new_rows);
}

void Transcript::replace_frame(Stretch stretch, std::string_view kind) {
  explain(stretch, fmt::format("{}: replaced a screen of {} lines", kind, frame_->lines));
  const std::size_t first = lines_.size() - frame_->lines;
  const Time now = stretch.opening->moment.time;
  const auto forms = later_forms(texts_of(lines_, first, lines_.size()),
                                 texts_of(stretch.lines, 0, stretch.length_within(thresholds::kStroke)));
  for (std::size_t row = 0; row < forms.size(); ++row) {
    const Line& old_line = lines_[first + row].line;
    if (forms[row]) stretch.lines[*forms[row]].line.shown = old_line.shown;
    if (!forms[row] && !frame_->glimpsed) superseded_.add(old_line, now);
  }
  superseded_.add_frame(frame_->shown, now);
  lines_.resize(first);
  append(std::move(stretch));
}

}  // namespace castdedup
