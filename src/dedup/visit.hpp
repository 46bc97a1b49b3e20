#pragma once

#include <optional>

#include "dedup/assembly.hpp"
#include "dedup/options.hpp"
#include "dedup/screen_text.hpp"
#include "dedup/views/darkroom.hpp"

namespace castdedup::dedup {

/// One visit to the alternate screen.
class Visit {
 public:
  Visit(const shot::VisitStart& start, const ConvertOptions& options, Findings& findings,
        const MergeListeners& listeners, Backlog& merges);

  Darkroom& darkroom() { return darkroom_; }
  void copy_state(const Visit& other);
  /// Its lines go to the end of `all_lines`.
  VisitText finish(const shot::VisitEnd& end, ShownLines& all_lines) &&;

 private:
  void add(View&& view);

  Fullscreen mode_;
  std::vector<RawPage>& raw_pages_;
  VisitText result_;
  ScreenText text_;
  Darkroom darkroom_;
  /// Of the last view that showed anything: a program clears before it paints and before it leaves.
  ViewRows last_rows_;
};

}  // namespace castdedup::dedup
