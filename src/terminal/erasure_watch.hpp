// A clear is known by its effect, not by its spelling. This follows each run of erasing and moving on the primary
// screen, up to the next text or pause, and says what the run amounted to.
#pragma once

#include <optional>
#include <vector>

#include "terminal/grid.hpp"
#include "terminal/observer.hpp"

namespace castdedup {

class ErasureWatch {
 public:
  bool running() const { return running_; }
  bool aimed_at_top() const { return running_ && aimed_at_top_; }
  bool wiped_at_one_stroke() const { return running_ && erasure_.kind == Erasure::Kind::Clear; }

  /// Call before the row is erased.
  void erasing_row(Grid& grid, int row, Moment now);
  /// Call before every row is erased at one stroke.
  void erasing_screen(Grid& grid, Moment now);
  /// The cursor went to the top row without knowing how far that is: by address, or `overshoot` rows too far.
  void reached_top(Grid& grid, int overshoot, Moment now);
  void row_scrolled_off() { text_above_ = true; }

  /// Whether the run has wiped the screen.
  bool cleared(Grid& grid) const;
  /// Ends the run. Text is about to be written at the start of `row`, if there is one.
  std::optional<Erasure> finish(Grid& grid, std::optional<int> row);

 private:
  enum class RowFate : char { Untouched, WasBlank, Erased };

  void begin(Grid& grid, Moment now);

  bool running_ = false;
  /// Rows have scrolled off since the last erasure, so a repaint of the screen may repeat them.
  bool text_above_ = false;
  bool aimed_at_top_ = false;
  std::vector<RowFate> fates_;
  int touched_ = 0;
  Erasure erasure_;
};

}  // namespace castdedup
