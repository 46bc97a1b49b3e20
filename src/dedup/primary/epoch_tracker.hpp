#pragma once

#include <functional>
#include <vector>

#include "dedup/primary/line_joiner.hpp"
#include "dedup/primary/stretch.hpp"
#include "terminal/terminal.hpp"

namespace castdedup {

/// Gathers what the primary screen shows into stretches.
class EpochTracker {
 public:
  explicit EpochTracker(std::function<void(Stretch&&)> on_stretch) : on_stretch_(std::move(on_stretch)) {}

  void scrolled_off(const Row& row) { add(row, row.full_history()); }
  void erased(const Erasure& erasure, int screen_rows);
  /// Puts lines that bypassed the terminal after the first `place` lines since the last clear.
  void insert(std::size_t place, ShownLines lines);
  void frame_finished(Terminal& terminal);
  void resized() { resized_ = row_count_stale_ = true; }
  /// Takes what is still on the screen.
  void finish(Terminal& terminal, Time end);

  std::size_t raw_lines() const { return raw_lines_; }

 private:
  void add(const RowContent& row, const RowHistory& history);
  void close_stretch(std::optional<Cut> closing, std::optional<Time> last_repaint);
  void split_at(const Cut& seam);

  std::function<void(Stretch&&)> on_stretch_;
  LineJoiner joiner_;
  Stretch stretch_;
  std::optional<Time> first_echo_;
  std::optional<Time> last_frame_;
  /// After a resize or a redraw, a program may not know how many rows its frame takes. If its next repaint erases
  /// too few, the top of the frame stays, and is printed again beneath itself. That repaint is a seam.
  bool row_count_stale_ = false;
  bool resized_ = false;
  std::vector<Cut> seams_;
  std::size_t raw_lines_ = 0;
};

}  // namespace castdedup
