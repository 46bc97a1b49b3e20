#include "dedup/views/darkroom.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// All but its ink.
ViewRow past_of(const Film::Row& row) {
  return {.written = row.written, .painted = row.painted, .wrapped = row.wrapped, .prompt = row.prompt};
}

}  // namespace

void Darkroom::develop(const shot::Frame& frame, const Film& film) {
  coming_.cursor = frame.cursor;
  coming_.line_ends = frame.line_ends;
  // There a clear ends the frame in which the cursor went home.
  coming_.line_ends.has_jumped |= is_fullscreen_ && coming_.cleared;
  coming_.hides_cursor = frame.hides_cursor;
  coming_.takes_pastes = frame.takes_pastes;
  coming_.is_in_mid_paint = frame.is_in_mid_paint;
  coming_.rows = read(frame.rows, film);
  send(frame.moment);
}

void Darkroom::develop(const shot::Still& still, const Film& film) {
  coming_.rows = read(still.rows, film);
  const bool is_known = coming_.gone.empty() && !coming_.reflowed && !coming_.cleared &&
                        std::ranges::equal(rows_, coming_.rows, &ViewRow::is_same_row);
  if (!is_known) send(still.moment);
}

void Darkroom::develop(const shot::ScrolledOut& scroll, const Film& film) {
  std::span<const Film::Row> rows = film.rows(scroll.rows);
  for (; !rows.empty() && !coming_.floods(scroll.area); rows = rows.subspan(1))
    coming_.add_gone({read(rows.front(), film), scroll.area});
  for (const Film::Row& row : rows) {
    const LineBytes cells = film.cells_of(row);
    add_scrolled(coming_.open_flood(), row.wrapped ? cells.build() : cells.build_trimmed(), past_of(row));
  }
}

void Darkroom::develop(shot::Bypass&& bypass) {
  coming_.drain();
  const auto first = nth(coming_.gone, std::min(bypass.place, coming_.gone.size()));
  std::vector<GoneRow> later(std::make_move_iterator(first), std::make_move_iterator(coming_.gone.end()));
  coming_.gone.erase(first, coming_.gone.end());
  coming_.add_gone(std::move(*bypass.lines), bypass.area);
  for (GoneRow& row : later) coming_.add_gone(std::move(row));
}

void Darkroom::develop(const shot::ScrolledBack& scroll) {
  // A smaller region only makes room.
  coming_.scrolled_back |= scroll.region.height() + thresholds::kHeaderRows >= coming_.size.rows;
}

void Darkroom::develop(const shot::Erased& erasure) {
  coming_.overshoot = erasure.overshoot;
  coming_.from_top = erasure.kind == Erasure::Kind::Repaint && erasure.overshoot == 0;
  if (erasure.kind == Erasure::Kind::Clear) coming_.cleared = erasure.moment;
}

void Darkroom::develop(const shot::Resized& resize) {
  resized_at_ = resize.time;
  views_since_resize_ = 0;
  coming_.drain();
  coming_.size = resize.size;
  coming_.reflowed = !is_fullscreen_;
}

/// A program that scrolls by painting brings the same rows again, and their inks have all that was worked out.
SharedInk Darkroom::ink_of(LineBytes cells) {
  SharedInk& latest = latest_[hash_of(cells.text) % latest_.size()];
  if (!latest || !cells.are_of(latest->line())) latest = SharedInk::make(cells.build());
  return latest;
}

ViewRow Darkroom::read(const Film::Row& row, const Film& film) {
  const LineBytes cells = film.cells_of(row);
  const auto is_held_at = [&](std::size_t index) {
    return index < rows_.size() && cells.are_of(rows_[index].ink->line());
  };
  const auto here = static_cast<std::size_t>(row.place);
  const std::size_t before_scroll = here + coming_.gone.size();
  ViewRow result = past_of(row);
  const bool has_risen = here != before_scroll && is_held_at(before_scroll);
  if (has_risen || is_held_at(here)) {
    const ViewRow& old = rows_[has_risen ? before_scroll : here];
    result.ink = old.ink;
    result.serial = old.serial;
  } else if (cells.text.empty()) {
    result.ink = blank_;
  } else {
    result.ink = ink_of(cells);
    result.serial = ++serial_;
  }
  return result;
}

ViewRows Darkroom::read(LineRange changed, const Film& film) {
  ViewRows rows = std::ssize(rows_) == coming_.size.rows ? rows_ : ViewRows(coming_.size.rows);
  for (const Film::Row& row : film.rows(changed)) rows.set(row.place, read(row, film));
  return rows;
}

void Darkroom::send(Moment moment) {
  coming_.moment = moment;
  coming_.is_fullscreen = is_fullscreen_;
  coming_.since = coming_.until = moment.time;
  coming_.lagging =
      resized_at_ && moment.time - *resized_at_ < thresholds::kGlimpse && ++views_since_resize_ <= thresholds::kDozens;
  rows_ = coming_.rows;
  next_(std::exchange(coming_, {.after = moment.time, .size = coming_.size}));
}

}  // namespace castdedup::dedup
