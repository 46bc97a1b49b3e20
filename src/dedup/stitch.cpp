#include "dedup/stitch.hpp"

#include <algorithm>

#include "dedup/motion.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

using Entry = Scroll::Entry;
using Position = Scroll::Position;

class Stitching {
 public:
  Stitching(Scroll& scroll, const Frame& frame, const Band& band, Moment last_frame, SupersededLog& superseded)
      : scroll_(scroll), frame_(frame), band_(band), last_frame_(last_frame), superseded_(superseded),
        fit_(find_fit(scroll, band)), motion_(describe_motion(frame, band, fit_)) {}

  Stitch run() {
    result_.scrolled = motion_.scrolled_up;
    place_rows();
    for (std::size_t i = 0; i < fit_.window.size(); ++i) {
      if (fit_.alignment.fates[i].successor) retire_matched(fit_.window[i], fit_.alignment.fates[i]);
    }
    for (const Motion::Vanished& vanished : motion_.vanished) retire_vanished(vanished);
    if (motion_.refreshed) superseded_.add_frame(last_frame_, frame_.moment.time);
    for (std::size_t i = 0; i < rows_.size(); ++i) scroll_.view[band_.rows.begin + i] = rows_[i];
    return std::move(result_);
  }

 private:
  /// The entry that a row of the band takes the place of.
  std::optional<Position> predecessor(std::size_t row) const {
    if (const auto origin = fit_.alignment.origins[row]) return fit_.window[*origin];
    return motion_.edited_from[row];
  }

  Entry entry_for(std::size_t row) const {
    Entry entry{.row = frame_.rows[band_.rows.begin + row], .changed = frame_.moment.time, .place = band_.rows.begin + row,
                .paged = motion_.turned_page};
    if (entry.row.line.shown <= last_frame_) entry.row.line.shown = frame_.moment;
    const auto before = predecessor(row);
    if (!before) return entry;
    const Entry& old = **before;
    const bool same = old.text() == entry.text();
    const bool moved = old.place != entry.place;
    const bool grew = key_of(entry.text()).size() > key_of(old.text()).size() && key_of(entry.text()).starts_with(key_of(old.text()));
    entry.row.line.shown = old.row.line.shown;
    entry.row.typed |= old.row.typed;
    entry.row.entered |= old.row.entered;
    entry.changed = same ? old.changed : entry.changed;
    entry.edits = same && moved ? 0 : old.edits + (same || grew ? 0 : 1);
    entry.settled = !motion_.refreshed && (old.settled || !old.place || (moved && motion_.scrolled_up && (same || grew)));
    entry.paged = old.paged;
    entry.overlaid = old.overlaid && !moved;
    return entry;
  }

  /// A row takes its predecessor's place. Any other goes just before the row beneath it, so after all that is hidden.
  void place_rows() {
    const bool page_upwards = band_.scrolled < 0 && !band_.entries.empty() && fit_.alignment.matched == 0;
    auto beneath = page_upwards ? band_.entries.front() : band_.below.value_or(scroll_.end());
    rows_.resize(band_.texts.size());
    std::vector<Position> places(rows_.size());
    for (std::size_t row = rows_.size(); row-- > 0;) {
      const auto before = predecessor(row);
      // A status line that a new page rewrites says nothing of where the page belongs.
      const bool anchors = before && (fit_.alignment.origins[row] || !motion_.turned_page);
      if (anchors) beneath = *before;
      places[row] = beneath;
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) rows_[row] = scroll_.insert(places[row], entry_for(row));
  }

  void retire_matched(Position old, const Alignment::Fate& fate) {
    const std::size_t row = *fate.successor;
    result_.matched_rows += fate.shown > 0 ? 1 : 0;
    if (fate.copied()) return scroll_.remove(old);
    const bool is_text = old->settled || !old->place || old->paged || band_.resized;
    const bool moved = old->place != rows_[row]->place || band_.resized;
    if (is_text && moved && (fate.from > 0 || fate.to < old->text().size())) {
      keep_piece(rows_[row], *old, 0, fate.from);
      keep_piece(old, *old, fate.to, old->text().size());
    } else if ((old->settled || !old->place) && !old->overlaid && !motion_.refreshed &&
               fate.key_length - fate.shown >= thresholds::kShortestMatch) {
      rows_[row]->overlaid = true;
      rows_[row]->settled = false;
      old->place.reset();
      old->covered = true;
      return;
    }
    supersede(old);
  }

  /// The part of a row that a new wrapping has pushed out of view.
  void keep_piece(Position before, const Entry& old, std::size_t from, std::size_t to) {
    if (from < to) scroll_.insert(before, {.row = {slice_bytes(old.row.line, from, to)}, .settled = true});
  }

  void retire_vanished(const Motion::Vanished& vanished) {
    const Position old = vanished.entry;
    if (!vanished.stays) return supersede(old);
    old->place.reset();
    old->covered = vanished.covered;
    if (motion_.turned_page && !old->settled) result_.turned_page.push_back(old);
  }

  void supersede(Position old) {
    const Time now = frame_.moment.time;
    if (now - old->changed >= thresholds::kStood && !motion_.refreshed) superseded_.add(old->row.line, now);
    result_.removed_rows += has_key(old->text()) ? 1 : 0;
    scroll_.remove(old);
  }

  Scroll& scroll_;
  const Frame& frame_;
  const Band& band_;
  Moment last_frame_;
  SupersededLog& superseded_;
  Fit fit_;
  Motion motion_;
  std::vector<Position> rows_;
  Stitch result_;
};

}  // namespace

Stitch stitch(Scroll& scroll, const Frame& frame, const Band& band, Moment last_frame, SupersededLog& superseded) {
  return Stitching(scroll, frame, band, last_frame, superseded).run();
}

}  // namespace castdedup
