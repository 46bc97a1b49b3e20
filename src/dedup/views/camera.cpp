#include "dedup/views/camera.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "dedup/shown_line.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {

void Camera::take() {
  const Place cursor{terminal_.registers().cursor.row, terminal_.registers().cursor.col};
  coming_.cursor = cursor;
  coming_.line_ends = terminal_.line_ends();
  coming_.hides_cursor = !terminal_.registers().modes.cursor_visible;
  coming_.takes_pastes = terminal_.registers().modes.input.contains(kBracketedPaste);
  std::exchange(stale_, false) ? read_all() : read_changed(cursor.row);
  send();
}

void Camera::scrolled_out(const Row& row, const Margins& area) {
  // The terminal is between two scrolls of a row, so the screen still shows this one.
  if (coming_.scrolled() >= kMostGoneRows && &row == &row_at(area.top)) take_whole();
  if (!coming_.floods(area)) return coming_.add_gone({read(row, row.full_history(), area.top), area});
  const ViewRow past = past_of(row, row.full_history());
  add_scrolled(coming_.open_flood(), past.wrapped ? row.cells.build() : row.cells.build_trimmed(), past);
}

void Camera::insert_gone(std::size_t place, ShownLines rows) {
  coming_.drain();
  const auto first = nth(coming_.gone, std::min(place, coming_.gone.size()));
  std::vector<GoneRow> later(std::make_move_iterator(first), std::make_move_iterator(coming_.gone.end()));
  coming_.gone.erase(first, coming_.gone.end());
  coming_.add_gone(std::move(rows), terminal_.registers().margins);
  for (GoneRow& row : later) coming_.add_gone(std::move(row));
}

void Camera::scrolled_back(Region region) {
  // A smaller region only makes room.
  coming_.scrolled_back |= region.height() + thresholds::kHeaderRows >= terminal_.registers().size.rows;
}

void Camera::erased(const Erasure& erasure) {
  if (erasure.rows.empty()) {
    take_whole();
  } else if (coming_.after <= erasure.moment.time || !coming_.gone.empty()) {
    // Otherwise views were taken while the rows went one by one.
    std::vector<ViewRow> rows;
    rows.reserve(erasure.rows.size());
    for (const RowContent* row : erasure.rows) rows.push_back(read(*row, row->history, static_cast<int>(rows.size())));
    coming_.rows = ViewRows(std::move(rows));
    send_unless_known();
  }
  coming_.overshoot = erasure.overshoot;
  coming_.from_top = erasure.kind == Erasure::Kind::Repaint && erasure.overshoot == 0;
  if (erasure.kind == Erasure::Kind::Clear) coming_.cleared = erasure.moment;
}

void Camera::clearing() {
  // A screen that a resize has only cut is no view.
  if (!stale_ || !coming_.gone.empty()) take_whole();
  coming_.cleared = terminal_.now();
}

void Camera::sweeping() {
  take_whole();
  coming_.sweep = {terminal_.now(), terminal_.registers().margins};
}

void Camera::resized() {
  resized_at_ = terminal_.now().time;
  views_since_resize_ = 0;
  stale_ = true;
  coming_.drain();
  coming_.size = terminal_.registers().size;
  coming_.reflowed = !alternate_;
  if (coming_.reflowed) take_whole();
}

ViewRow Camera::past_of(const RowContent& row, const RowHistory& history) {
  return {.written = history.first_written,
          .painted = history.last_written,
          .wrapped = row.wrapped,
          .prompt = history.prompt};
}

ViewRow Camera::read(const RowContent& row, const RowHistory& history, int place) const {
  const auto held_at = [&](std::size_t index) {
    return index < rows_.size() && row.cells.holds(rows_[index].ink->line());
  };
  const auto here = static_cast<std::size_t>(place);
  const std::size_t before_scroll = here + coming_.gone.size();
  ViewRow result = past_of(row, history);
  if (held_at(before_scroll) || held_at(here)) {
    result.ink = rows_[held_at(before_scroll) ? before_scroll : here].ink;
  } else {
    result.ink = row.cells.text().empty() ? blank_ : SharedInk::make(row.cells.build());
  }
  return result;
}

void Camera::read_all() {
  std::vector<ViewRow> rows;
  rows.reserve(static_cast<std::size_t>(terminal_.registers().size.rows));
  for (int place = 0; place < terminal_.registers().size.rows; ++place) {
    const Row& row = row_at(place);
    rows.push_back(read(row, row.full_history(), place));
  }
  coming_.rows = ViewRows(std::move(rows));
}

void Camera::read_changed(int cursor_row) {
  std::vector<ViewRow> rows(rows_.begin(), rows_.end());
  const auto reread = [&](int place) {
    const Row& row = row_at(place);
    *nth(rows, place) = read(row, row.full_history(), place);
  };
  // A row's flags also change when the next is written, or when the cursor leaves it.
  int last = cursor_ ? cursor_->row : 0;
  reread(last);
  for (const RowChange change : terminal_.changed_rows()) {
    if (change.row > 0 && last != change.row - 1) reread(change.row - 1);
    reread(last = change.row);
  }
  reread(cursor_row);
  coming_.rows = ViewRows(std::move(rows));
}

void Camera::take_whole() {
  read_all();
  send_unless_known();
}

void Camera::send_unless_known() {
  stale_ = true;
  const bool is_known = coming_.gone.empty() && !coming_.reflowed && !coming_.cleared &&
                        std::ranges::equal(rows_, coming_.rows, {}, &ViewRow::ink, &ViewRow::ink);
  if (!is_known) send();
}

void Camera::send() {
  coming_.moment = terminal_.now();
  coming_.is_fullscreen = alternate_;
  coming_.since = coming_.until = coming_.moment.time;
  coming_.lagging = resized_at_ && coming_.moment.time - *resized_at_ < thresholds::kGlimpse &&
                    ++views_since_resize_ <= thresholds::kDozens;
  rows_ = coming_.rows;
  cursor_ = coming_.cursor;
  next_(std::exchange(coming_, {.after = coming_.moment.time, .size = coming_.size}));
}

}  // namespace castdedup::dedup
