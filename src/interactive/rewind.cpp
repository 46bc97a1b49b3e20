#include "interactive/rewind.hpp"

#include "interactive/player.hpp"
#include "replay/mark.hpp"

namespace castdedup {

void show_rewind(Console& console, Recorder& recorder, const Wait& wait, const std::function<Time()>& now) {
  std::string past = recorder.recent_past(now());
  const Time start = recorder.start_of_past();
  const auto open_past = [&] { return CastReader(Input::from_bytes("the live session", past)); };
  const auto annotate = [&](const Spot& spot, const std::string& label) {
    recorder.mark_past(start + spot.time, label, now());
    past = with_marker(past, spot, label);
    return Timeline(open_past);
  };
  Timeline timeline(open_past);
  timeline.seek(kEnd);
  Player player(timeline, {.playback = {.paused = true, .idle_limit = Playback::kDefaultIdleLimit},
                           .note = "The program runs on. Left and Home go back, q returns to it.",
                           .annotate = annotate});
  show_page(console, player, wait);
}

}  // namespace castdedup
