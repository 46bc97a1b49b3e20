#include "dedup/fullscreen/stitch.hpp"

#include <algorithm>

#include "dedup/fullscreen/motion.hpp"
#include "dedup/thresholds.hpp"
#include "dedup/typing.hpp"

namespace castdedup {
namespace {

using Entry = Scroll::Entry;
using Position = Scroll::Position;

class Stitching {
 public:
  Stitching(Scroll& scroll, const Frame& frame, const Band& band, Moment last_frame, SupersededLog& superseded)
      : scroll_(scroll),
        frame_(frame),
        band_(band),
        last_frame_(last_frame),
        superseded_(superseded),
        fit_(find_fit(scroll, band)),
        motion_(describe_motion(frame, band, fit_)) {}

  Stitch run() {
    result_.scrolled = motion_.scrolled_up;
    place_rows();
    for (std::size_t i = 0; i < fit_.window.size(); ++i) {
      const Position old = fit_.window[i];
      if (fit_.alignment.fates[i].successor) {
        retire_matched(old, fit_.alignment.fates[i]);
      } else if (motion_.scrolled_up && old->covered_at && !old->settled) {
        // What covered it has scrolled, so that was text and has replaced it.
        supersede(old);
      }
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

  /// Whether a row is in the upper part of the screen, and had no text.
  bool was_empty(std::size_t row) const {
    const std::size_t place = band_.rows.begin + row;
    const auto is_text_here = [&](auto entry) { return entry->place == place && has_key(entry->text()); };
    return place + 2 * thresholds::kEdgeRows < frame_.rows.size() &&
           std::none_of(band_.entries.begin(), band_.entries.end(), is_text_here);
  }

  Entry entry_for(std::size_t row) const {
    Entry entry{.row = frame_.rows[band_.rows.begin + row],
                .changed = frame_.moment.time,
                .place = band_.rows.begin + row,
                .paged = motion_.turned_page && !motion_.overlay};
    if (entry.row.line.shown <= last_frame_) entry.row.line.shown = frame_.moment;
    const auto before = predecessor(row);
    const bool is_known = fit_.alignment.origins[row] || (before && (*before)->text() == entry.text());
    entry.is_copy = !is_known && (fit_.copies.contains(row) || is_heading(row) || is_doubled(row));
    entry.streamed = !before && motion_.streaming && (motion_.scrolled_up || was_empty(row));
    entry.ticking = motion_.refreshed;
    if (before) inherit(entry, **before);
    return entry;
  }

  void inherit(Entry& entry, const Entry& old) const {
    const bool same = old.text() == entry.text();
    const bool moved = old.place != entry.place;
    const std::string old_key = key_of(old.text());
    const std::string key = same ? old_key : key_of(entry.text());
    const bool grew = key.size() > old_key.size() && key.starts_with(old_key);
    entry.row.line.shown = old.row.line.shown;
    // Rows that are painted one by one, as when scrolling back, do not wrap.
    if (same && !band_.resized && old.row.wrap_blanks) entry.row.wrap_blanks = old.row.wrap_blanks;
    entry.is_copy |= old.is_copy && same;
    if (same) entry.changed = old.changed;
    entry.edits = same && moved ? 0 : old.edits + (same || grew ? 0 : 1);
    // An input box that grows moves up a row too, but its text is yet to be sent.
    const bool in_box = old.place <= *entry.place + 1 && (!grew || is_keystroke(old_key, key));
    entry.keystrokes = in_box ? old.keystrokes + (grew ? 1 : 0) : 0;
    const bool scrolled = moved && motion_.scrolled_up && !band_.resized && (same || grew) &&
                          entry.keystrokes < thresholds::kBoxKeystrokes;
    entry.settled = !motion_.refreshed && (old.settled || !old.place || scrolled);
    entry.ticking = !scrolled && (old.ticking || (motion_.refreshed && (moved || !same)));
    entry.paged = old.paged;
    entry.streamed = old.streamed;
    entry.overlaid = old.overlaid && !moved;
  }

  /// After a resize, a program that has lost count of its rows paints the last few again beneath themselves.
  bool is_doubled(std::size_t row) const {
    if (!band_.resized || key_of(band_.texts[row]).size() < thresholds::kShortestMatch) return false;
    std::size_t first = row;
    while (first > 0 && !fit_.alignment.origins[first - 1]) --first;
    const auto texts = band_.texts.begin();
    const auto start = texts + static_cast<std::ptrdiff_t>(first);
    for (std::ptrdiff_t count = static_cast<std::ptrdiff_t>(row - first) + 1;
         count <= std::min(start - texts, band_.texts.end() - start); ++count) {
      if (std::equal(start - count, start, start)) return true;
    }
    return false;
  }

  /// Some programs pin the prompt that has scrolled away to the top.
  bool is_heading(std::size_t row) const {
    constexpr std::size_t kRowsSearched = 1000;
    const Alignment::Gap& lead = fit_.alignment.gaps.front();
    const std::string key = key_of(band_.texts[row]);
    if (band_.rows.begin + row >= thresholds::kEdgeRows || row >= lead.new_lines.end || key.empty()) return false;
    const bool moves_on = fit_.alignment.matched > 0;
    if (!moves_on && (band_.rows.end > thresholds::kEdgeRows || !band_.below)) return false;
    auto position = moves_on ? fit_.window[lead.old_lines.end] : *band_.below;
    Texts above;
    while (above.size() < kRowsSearched && position != scroll_.begin()) {
      if (!(--position)->is_copy && (moves_on || position->settled || !position->place))
        above.push_back(position->text());
    }
    std::reverse(above.begin(), above.end());
    return KeyText(above).chars().find(key) != std::string_view::npos;
  }

  /// The entry of a header's row that is rewritten: the text has scrolled on since it took its place.
  std::optional<Position> header_entry(std::size_t row) const {
    const std::size_t place = band_.rows.begin + row;
    if (place >= thresholds::kEdgeRows || row >= fit_.alignment.gaps.front().new_lines.end) return std::nullopt;
    for (const Motion::Vanished& vanished : motion_.vanished) {
      if (vanished.entry->place == place && !vanished.stays && has_key(vanished.entry->text())) return vanished.entry;
    }
    return std::nullopt;
  }

  /// A row takes the place of the entry that it shows again. Any other goes just before the row beneath it, and so
  /// after all that is out of view between them.
  void place_rows() {
    const bool page_upwards = band_.scrolled < 0 && !band_.entries.empty() && fit_.alignment.matched == 0;
    auto beneath = page_upwards ? band_.entries.front() : band_.below.value_or(scroll_.end());
    std::vector<std::pair<Position, Entry>> placed(band_.texts.size());
    for (std::size_t row = placed.size(); row-- > 0;) {
      const auto origin = fit_.alignment.origins[row];
      beneath = origin ? fit_.window[*origin] : header_entry(row).value_or(beneath);
      placed[row] = {beneath, entry_for(row)};
    }
    for (auto& [before, entry] : placed) rows_.push_back(scroll_.insert(before, std::move(entry)));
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
      return scroll_.cover(old);
    }
    supersede(old);
  }

  /// The part of a row that a new wrapping has pushed out of view.
  void keep_piece(Position before, const Entry& old, std::size_t from, std::size_t to) {
    if (from < to) scroll_.insert(before, {.row = {slice_bytes(old.row.line, from, to)}, .settled = true});
  }

  void retire_vanished(const Motion::Vanished& vanished) {
    const auto old = vanished.entry;
    if (!vanished.stays) return supersede(old);
    if (vanished.covered) return scroll_.cover(old);
    old->place.reset();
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
