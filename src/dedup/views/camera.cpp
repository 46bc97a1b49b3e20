#include "dedup/views/camera.hpp"

#include <algorithm>
#include <utility>

namespace castdedup::dedup {
namespace {

/// Films start short, since a short job pays for all the memory that it touches. They grow until handing them over is
/// cheap, and they still stay in a processor's cache.
constexpr std::size_t kFirstFilmBytes = 1U << 15U;
constexpr std::size_t kFilmGrowth = 1U << 11U;
constexpr std::size_t kMostFilmBytes = 1U << 18U;

}  // namespace

void Camera::take() {
  const Registers& registers = terminal_.registers();
  const Since last = std::exchange(since(is_on_alternate()), {.is_stale = false});
  add({shot::Frame{.rows = last.is_stale ? read_all(is_on_alternate()) : read_changed(),
                   .moment = terminal_.now(),
                   .cursor = {registers.cursor.row, registers.cursor.col},
                   .line_ends = terminal_.line_ends(),
                   .hides_cursor = !registers.modes.cursor_visible,
                   .takes_pastes = registers.modes.input.contains(kBracketedPaste),
                   .is_in_mid_paint = has_made_up_pauses_ && !registers.modes.cursor_visible},
       is_on_alternate()});
}

void Camera::peek() {
  const auto kept = since_;
  take();
  since_ = kept;
}

void Camera::scrolled_out(const Row& row, const Margins& area, bool of_alternate) {
  // The terminal is between two scrolls of a row, so the screen still shows this one.
  if (since(of_alternate).gone >= kMostGoneRows && &row == &row_at(area.top, of_alternate)) take_still(of_alternate);
  ++since(of_alternate).gone;
  const std::size_t number = film_.row_count();
  film_.add_row(row, row.full_history(), area.top);
  Shot* const last = film_.shots.empty() ? nullptr : &film_.shots.back();
  auto* const run = last && last->of_alternate == of_alternate ? std::get_if<shot::ScrolledOut>(&last->what) : nullptr;
  if (!run || run->area != area) return add({shot::ScrolledOut{{number, number + 1}, area}, of_alternate});
  ++run->rows.end;
  wind_on(0);
}

void Camera::insert_gone(std::size_t place, ShownLines rows) {
  since(false).gone += rows.size();
  wound_ += rows.size() * sizeof(ShownLine);
  add({shot::Bypass{std::make_unique<ShownLines>(std::move(rows)), place, terminal_.registers().margins}});
}

void Camera::sweeping() {
  take_still(true);
  add({Sweep{terminal_.now(), terminal_.registers().margins}, true});
}

void Camera::erased(const Erasure& erasure) {
  erasure.rows.empty() ? take_still(false) : take_still(erasure.rows, false);
  add({shot::Erased{erasure.kind, erasure.moment, erasure.overshoot}});
}

void Camera::clearing() {
  // A screen that a resize has only cut is no view.
  if (!since(true).is_stale || since(true).gone > 0) take_still(true);
  add({shot::Erased{Erasure::Kind::Clear, terminal_.now()}, true});
}

void Camera::wiped(const RowList& rows) {
  take_still(rows, true);
  add({shot::Erased{Erasure::Kind::Clear, terminal_.now()}, true});
}

void Camera::resized() {
  const shot::Resized resize{terminal_.registers().size, terminal_.now().time};
  add({resize});
  take_still(false);
  since(true).is_stale = true;
  if (is_on_alternate()) add({resize, true});
}

void Camera::start_visit() {
  since(true) = {};
  add({shot::VisitStart{terminal_.now(), terminal_.registers().size}, true});
}

void Camera::wind_on(std::size_t bytes) {
  wound_ += bytes;
  if (film_.memory() + wound_ >= std::min(kFirstFilmBytes + films_ * kFilmGrowth, kMostFilmBytes)) unload();
}

void Camera::unload() {
  unload_(film_);
  film_.clear();
  wound_ = 0;
  ++films_;
}

void Camera::read(int place, bool of_alternate) {
  const Row& row = row_at(place, of_alternate);
  film_.add_row(row, row.full_history(), place);
}

LineRange Camera::read_all(bool of_alternate) {
  const std::size_t first = film_.row_count();
  for (int place = 0; place < terminal_.registers().size.rows; ++place) read(place, of_alternate);
  return {first, film_.row_count()};
}

LineRange Camera::read_changed() {
  const std::size_t first = film_.row_count();
  for (const RowChange change : terminal_.changed_rows()) read(change.row, is_on_alternate());
  return {first, film_.row_count()};
}

void Camera::take_still(bool of_alternate) {
  since(of_alternate) = {};
  add({shot::Still{read_all(of_alternate), terminal_.now()}, of_alternate});
}

void Camera::take_still(const RowList& rows, bool of_alternate) {
  const std::size_t first = film_.row_count();
  for (int place = 0; const RowContent* row : rows) film_.add_row(*row, row->history, place++);
  since(of_alternate) = {};
  add({shot::Still{{first, film_.row_count()}, terminal_.now()}, of_alternate});
}

void Camera::add(Shot&& shot) {
  film_.shots.push_back(std::move(shot));
  wind_on(0);
}

}  // namespace castdedup::dedup
