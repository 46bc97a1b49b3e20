#include "dedup/fullscreen/stitcher.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "dedup/thresholds.hpp"

namespace castdedup {

void Stitcher::add(const Frame& frame) {
  const int uncovered = uncover_rows(frame);
  Band band = changed_band(frame);
  band.uncovered = uncovered;
  refresh_unchanged(frame, band);
  if (!band.texts.empty()) {
    settle_above_new_text(band);
    scroll_.view.resize(frame.rows.size());
    Stitch result = stitch(scroll_, frame, band, last_frame_, superseded_);
    ever_scrolled_ |= result.scrolled;
    if (result.scrolled || !result.turned_page.empty()) scroll_.forget_covers();
    if (explain_ && !result.turned_page.empty()) {
      explain_(frame.moment.time,
               fmt::format("fullscreen: a new page; kept {} rows of the old one", result.turned_page.size()));
    } else if (explain_ && (result.scrolled || band.resized) && result.matched_rows > 0) {
      explain_(frame.moment.time,
               fmt::format("fullscreen: matched {} rows of the last frame, removed {} that were overwritten",
                           result.matched_rows, result.removed_rows));
    }
    drop_animation(result, frame.moment);
    last_frame_ = frame.moment;
  }
  size_ = frame.size;
  scrolled_ = 0;
  last_departed_.reset();
}

void Stitcher::scroll(Region region, int count) {
  auto& view = scroll_.view;
  // The terminal has grown since the last frame.
  if (std::ssize(view) < region.bottom) view.resize(static_cast<std::size_t>(region.bottom));
  const auto top = view.begin() + region.top;
  const auto bottom = view.begin() + region.bottom;
  // What the terminal scrolls is text, but for the bottom row, where a pager keeps its prompt.
  for (auto entry = top; scrolled_ == 0 && entry != bottom - 1; ++entry) {
    if (*entry) (**entry)->settled = true;
  }
  for (int i = 0; i < std::abs(count); ++i) {
    const auto leaving = std::exchange(count > 0 ? top[i] : bottom[-1 - i], std::nullopt);
    if (!leaving) continue;
    // A pager erases its prompt and scrolls the empty row out at the bottom.
    const bool is_prompt = count < 0 && !(*leaving)->settled && !has_key((*leaving)->text());
    if (is_prompt || (*leaving)->ticking) {
      superseded_.add((*leaving)->row.line, last_frame_.time);
      scroll_.remove(*leaving);
      continue;
    }
    (*leaving)->place.reset();
    last_departed_ = leaving;
  }
  std::rotate(top, count > 0 ? top + count : bottom + count, bottom);
  scrolled_ += count;
  ever_scrolled_ |= count > 0;
}

void Stitcher::narrow(const Frame& pane) {
  for (auto& entry : scroll_.view) {
    if (!entry) continue;
    Scroll::Entry narrowed = **entry;
    narrowed.row.line = pane.rows[*narrowed.place].line;
    narrowed.row.line.shown = (*entry)->row.line.shown;
    scroll_.remove(std::exchange(*entry, scroll_.insert(*entry, std::move(narrowed))));
  }
}

int Stitcher::uncover_rows(const Frame& frame) {
  if (!has_same_shape(frame) || scrolled_ != 0) return 0;
  int count = 0;
  for (std::size_t row = 0; row < frame.rows.size(); ++row) {
    const auto over = scroll_.view[row];
    if (!over || (*over)->settled || (*over)->text() == frame.rows[row].text() || !has_key(frame.rows[row].text()))
      continue;
    const auto under = scroll_.uncover(row, frame.rows[row].text());
    if (!under) continue;
    scroll_.view[row] = under;
    ++count;
    if (frame.moment.time - (*over)->changed >= thresholds::kStood)
      superseded_.add((*over)->row.line, frame.moment.time);
    scroll_.remove(*over);
  }
  return count;
}

bool Stitcher::has_same_shape(const Frame& frame) const {
  return frame.size == size_ && scroll_.view.size() == frame.rows.size();
}

LineRange Stitcher::changed_rows(const Frame& frame) const {
  const auto& view = scroll_.view;
  const auto unchanged = [&](std::size_t row) { return view[row] && (*view[row])->text() == frame.rows[row].text(); };
  // Blank rows and lone brackets are often equal by chance, even in the middle of a scroll.
  const auto proves_little = [&](std::size_t row) {
    return scrolled_ == 0 && key_of(frame.rows[row].text()).size() < 2;
  };
  LineRange rows{0, frame.rows.size()};
  while (!rows.empty() && unchanged(rows.begin)) ++rows.begin;
  while (!rows.empty() && unchanged(rows.end - 1)) --rows.end;
  while (!rows.empty() && rows.begin > 0 && proves_little(rows.begin - 1)) --rows.begin;
  return rows;
}

Band Stitcher::changed_band(const Frame& frame) {
  const auto& view = scroll_.view;
  Band band{.rows = {0, frame.rows.size()}, .scrolled = scrolled_, .resized = !view.empty() && !has_same_shape(frame)};
  LineRange old_rows{0, view.size()};
  if (has_same_shape(frame)) old_rows = band.rows = changed_rows(frame);
  band.texts = frame.texts(band.rows.begin, band.rows.end);
  for (std::size_t row = 0; row < view.size(); ++row) {
    if (!view[row]) continue;
    if (row < old_rows.begin) band.above = view[row];
    if (row >= old_rows.begin && row < old_rows.end) band.entries.push_back(*view[row]);
    if (row >= old_rows.end && !band.below) band.below = view[row];
    if (old_rows.size() > 1) band.screen_keys += key_of((*view[row])->text()).size();
  }
  if (last_departed_) {
    auto& neighbour = scrolled_ > 0 ? band.above : band.below;
    const bool survived = neighbour && scroll_.view[*(*neighbour)->place] != neighbour;
    if (!survived) neighbour = last_departed_;
  }
  return band;
}

/// Rows outside the band keep their entries, which take on the latest styles and places.
void Stitcher::refresh_unchanged(const Frame& frame, const Band& band) {
  for (std::size_t row = 0; row < scroll_.view.size(); ++row) {
    if (!scroll_.view[row]) continue;
    Scroll::Entry& entry = **scroll_.view[row];
    entry.place = row;
    if (band.resized || row >= frame.rows.size() || entry.text() != frame.rows[row].text()) continue;
    const FrameRow& now = frame.rows[row];
    if (entry.row.line != now.line) {
      const Moment shown = std::exchange(entry.row.line, now.line).shown;
      entry.row.line.shown = shown;
    }
    if (now.wrap_blanks) entry.row.wrap_blanks = now.wrap_blanks;
  }
}

/// Text that is written into empty rows shows that the text above it is not part of the program's frame.
void Stitcher::settle_above_new_text(const Band& band) {
  if (band.resized || band.entries.size() != band.texts.size()) return;
  for (std::size_t i = 0; i < band.texts.size(); ++i) {
    if (band.entries[i]->text() == band.texts[i]) continue;
    const std::size_t row = band.rows.begin + i;
    const bool above_footer = row + 1 < scroll_.view.size() * 3 / 4;
    if (!above_footer || !has_key(band.texts[i])) return;
    if (has_key(band.entries[i]->text()) && band.entries[i]->edits < thresholds::kRestlessEdits) return;
    for (std::size_t above = 0; above < row; ++above) {
      if (scroll_.view[above] && (*scroll_.view[above])->edits == 0) (*scroll_.view[above])->settled = true;
    }
    return;
  }
}

void Stitcher::drop_animation(Stitch& result, Moment now) {
  const Time standing = now.time - last_frame_.time;
  const bool glimpsed =
      !result.turned_page.empty() && !ever_scrolled_ && standing > Time{0} && standing < thresholds::kGlimpse;
  if (!glimpsed || result.matched_rows > 0) glimpsed_.clear();
  glimpses_ = glimpsed ? glimpses_ + 1 : 0;
  if (!glimpsed) return;
  glimpsed_.emplace_back(last_frame_, std::move(result.turned_page));
  if (glimpses_ < thresholds::kAnimationPages) return;
  for (const auto& [shown, entries] : std::exchange(glimpsed_, {})) {
    for (const auto entry : entries) scroll_.remove(entry);
    superseded_.add_frame(shown, now.time);
  }
}

}  // namespace castdedup
