#pragma once

#include <optional>

#include "dedup/assembly.hpp"
#include "dedup/fullscreen/panes.hpp"
#include "dedup/fullscreen/stitcher.hpp"
#include "dedup/options.hpp"

namespace castdedup {

/// Follows one visit to the alternate screen, frame by frame.
class Visit {
 public:
  Visit(Moment start, Size size, Fullscreen mode, SupersededLog& superseded, const Explain& explain);

  void add_frame(Terminal& terminal, Moment moment);
  void scroll(Region region, int count);
  void resized(Time now) { resized_at_ = now; }
  VisitText finish(Moment end) &&;

 private:
  void take_held_frame();
  void stitch_panes(const Frame& frame);

  Fullscreen mode_;
  VisitText result_;
  Stitcher text_;
  Stitcher panel_;
  std::optional<Gutter> gutter_;
  /// The side that the text was on when there last was a panel, and that panel.
  std::optional<std::pair<bool, Frame>> last_panel_;
  Frame last_frame_;
  std::optional<Time> resized_at_;
  /// The latest frame, while the program may still be painting for the old size.
  std::optional<Frame> held_;
  /// The terminal has scrolled since the last frame.
  bool scrolled_ = false;
};

}  // namespace castdedup
