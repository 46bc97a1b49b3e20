#include "dedup/studio.hpp"

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {

Studio::Studio(Size size, const ConvertOptions& options, Camera::Unload unload)
    : dedup_(options.dedup),
      caches_reprints_(options.shortcuts.reprint_cache),
      terminal_(size, this, options.shortcuts.terminal),
      camera_(terminal_, std::move(unload)) {}

void Studio::play(const Event& event) {
  if (event.is_untimed) camera_.expect_made_up_pauses();
  // The scene is left at 0: nothing else happens in a marker's event.
  if (event.kind == EventKind::Marker) notes_.markers.push_back({{event.time, event.index}, std::string(event.data)});
  if (event.kind == EventKind::Exit) notes_.exit_status = parse_exit_status(event.data);
  if (event.kind == EventKind::Output && full_reads_.cut_before(event, last_frame_)) {
    reprints_.release();
    terminal_.run_on(event.time, event.index);
  }
  const Size size = terminal_.registers().size;
  caches_reprints_ ? reprints_.play(event) : terminal_.play(event);
  if (terminal_.registers().size != size) {
    // Many programs leave the alternate screen at each resize, and enter it again for good.
    visit_may_bridge_ &= follows_resize(thresholds::kStood);
    resized_at_ = event.time;
    notes_.resizes.push_back({event.time, terminal_.registers().size});
    camera_.resized();
  }
  camera_.wind_on(event.data.size());
}

void Studio::catch_up() {
  reprints_.release();
  camera_.unload();
}

Moment Studio::rehearse_end() {
  if (terminal_.has_open_frame()) camera_.peek();
  if (terminal_.registers().on_alternate) alternate_left(terminal_.now());
  camera_.unload();
  return terminal_.now();
}

Notes Studio::finish(const ReadPosition& end) && {
  reprints_.release();
  notes_.end = {end.clock, end.events, terminal_.now().scene};
  terminal_.flush();
  if (terminal_.registers().on_alternate) alternate_left(notes_.end);
  camera_.unload();
  return std::move(notes_);
}

void Studio::finish_frame() {
  camera_.take();
  last_frame_ = terminal_.now().time;
}

void Studio::erased(const Erasure& erasure) {
  camera_.erased(erasure);
  if (erasure.kind != Erasure::Kind::Repaint) notes_.clears.push_back(erasure.moment);
}

void Studio::alternate_entered(Moment /*moment*/) {
  camera_.start_visit();
  visit_may_bridge_ = dedup_ && follows_resize(thresholds::kGlimpse);
}

void Studio::alternate_left(Moment moment) {
  camera_.end_visit({moment, visit_may_bridge_ && follows_resize(thresholds::kStood)});
}

}  // namespace castdedup::dedup
