#include "dedup/primary/transcript.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dedup/primary/redraw.hpp"
#include "dedup/primary/verdict.hpp"
#include "dedup/text/likeness.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

bool is_glimpse(const Stretch& stretch) {
  if (!stretch.is_frame()) return false;
  // Equal times prove nothing: an editor may have flattened them.
  const Time standing = stretch.end - stretch.lines.back().last_written;
  return standing > Time{0} && standing < thresholds::kGlimpse;
}

}  // namespace

void Transcript::merge(Stretch stretch) {
  const auto explain = [&](const std::string& what) {
    if (explain_) explain_(stretch.opening->moment.time, what);
  };
  // What follows a resize is the same screen in another shape, however little of it fits.
  if (stretch.opening && stretch.opening->follows_resize) frame_.reset();
  std::optional<Frame> frame;
  if (stretch.is_frame())
    frame = {stretch.lines.size(), stretch.opening->moment, is_glimpse(stretch), frame_ && frame_->glimpsed};

  if (lines_.empty()) {
    append(std::move(stretch));
  } else if (refreshes_frame(stretch)) {
    explain(fmt::format("refresh: replaced a screen of {} lines", frame_->lines));
    replace_frame(stretch);
  } else {
    Comparison comparison = compare(lines_, last_start_, stretch);
    Verdict verdict = judge(lines_, stretch, comparison);
    const std::size_t burst = verdict == Verdict::FollowsCommand ? 0 : comparison.burst_length;
    if (const std::size_t count = replays_.remove_from(stretch, comparison.equal_lines, burst, superseded_)) {
      explain(fmt::format("removed {} lines of earlier redraws from this one", count));
      comparison = compare(lines_, last_start_, stretch);
      verdict = judge(lines_, stretch, comparison);
    }
    replays_.remember(stretch);
    if (verdict == Verdict::Redraw) {
      const Redraw redraw = apply_redraw(lines_, stretch, comparison, superseded_);
      if (explain_) explain(describe(redraw, lines_));
      const std::size_t last_start = std::exchange(last_start_, redraw.start);
      const bool is_window_on_history =
          !frame_ && lines_.back().line.shown.time - lines_[last_start_].line.shown.time > thresholds::kStroke;
      if (frame && (is_window_on_history || redraw.start != last_start || lines_.size() - last_start_ != frame->lines))
        frame.reset();
    } else if (frame_ && frame_->glimpsed && (frame_->follows_glimpse || (frame && frame->glimpsed))) {
      explain(fmt::format("animation: replaced a screen of {} lines", frame_->lines));
      replace_frame(stretch);
    } else {
      const std::size_t before = lines_.size();
      take_down_live_area(stretch);
      explain(fmt::format("new text, since {}; removed {} lines of the live area", describe(verdict),
                          before - lines_.size()));
      if (stretch.opening->kind != Erasure::Kind::Repaint && !stretch.opening->overshoot)
        fresh_starts_.push_back(stretch.opening->moment);
      append(std::move(stretch));
    }
  }
  frame_ = frame;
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

void Transcript::replace_frame(Stretch& stretch) {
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

/// New text leaves all the old in place, but for what the program was plainly done with.
void Transcript::take_down_live_area(const Stretch& stretch) {
  const Time now = stretch.opening->moment.time;
  const auto screen = static_cast<std::size_t>(stretch.screen_rows);
  const std::size_t old_size = lines_.size();
  // A line that the new text holds too is not redrawn, but printed once more.
  Echo kept;
  const std::size_t drawn = std::min(stretch.length_within(thresholds::kEcho) + screen, stretch.lines.size());
  for (std::size_t i = drawn - std::min(drawn, 4 * screen); i < drawn; ++i) kept.add(stretch.lines[i].text());
  const auto is_redrawn = [&](const ShownLine& line) {
    return !line.entered && stretch.echo.contains(line.text()) && (line.provisional || !kept.contains(line.text()));
  };
  // It has counted the rows of its frame and erased them, or it has drawn them again.
  while (!lines_.empty() &&
         (lines_.back().line.empty()
              ? lines_.size() < old_size
              : (stretch.opening->overshoot > 0 && lines_.back().provisional) || is_redrawn(lines_.back()))) {
    remove_last_line(now);
  }
  // A line that was being typed stood in an input box. What lies beneath it, and the rule above, are the box's.
  const auto last_screen = lines_.rbegin() + static_cast<std::ptrdiff_t>(std::min(
                                                 screen, lines_.size() - std::min(last_start_, lines_.size())));
  const auto input =
      std::find_if(lines_.rbegin(), last_screen, [](const ShownLine& line) { return line.typed || line.entered; });
  if (input != last_screen && !input->entered && std::all_of(lines_.rbegin(), input, [&](const ShownLine& line) {
        return line.last_written <= input->last_written + thresholds::kStroke;
      })) {
    for (auto beneath = input - lines_.rbegin(); beneath > 0; --beneath) remove_last_line(now);
    if (lines_.size() > 1 && !lines_.end()[-2].line.empty() && !has_key(lines_.end()[-2].text()))
      lines_.erase(lines_.end() - 2);
  }
  for (std::size_t i = std::min(last_start_, lines_.size()); i < lines_.size(); ++i) lines_[i].provisional = false;
}

void Transcript::remove_last_line(Time now) {
  superseded_.add(lines_.back().line, now);
  lines_.pop_back();
}

}  // namespace castdedup
