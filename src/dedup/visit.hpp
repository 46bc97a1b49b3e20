#pragma once

#include <optional>

#include "dedup/assembly.hpp"
#include "dedup/options.hpp"
#include "dedup/screen_text.hpp"
#include "dedup/views/camera.hpp"

namespace castdedup::dedup {

/// One visit to the alternate screen.
class Visit {
 public:
  Visit(Terminal& terminal, const ConvertOptions& options, Findings& findings, const MergeListeners& listeners);

  Camera& camera() { return camera_; }
  void copy_state(const Visit& other);
  VisitText finish(Moment end) &&;

 private:
  void add(View&& view);

  Fullscreen mode_;
  std::vector<RawPage>& raw_pages_;
  VisitText result_;
  ScreenText text_;
  Camera camera_;
  /// Of the last view that showed anything: a program clears before it paints and before it leaves.
  ViewRows last_rows_;
};

}  // namespace castdedup::dedup
