#pragma once

#include <optional>
#include <vector>

#include "terminal/row.hpp"
#include "terminal/snapshot.hpp"

namespace castdedup {

using RowList = std::vector<const RowContent*>;

/// The program went back to the top of the primary screen, so what follows may repeat what came before.
struct Erasure {
  enum class Kind {
    /// The whole screen was wiped at one stroke.
    Clear,
    /// The same, row by row: how a program erases a frame that it drew itself.
    RowByRow,
    /// The top row is being written over. Nothing was collected.
    Repaint,
  };

  Kind kind = Kind::Clear;
  Moment moment;
  /// The screen as it stood before a clear.
  RowList rows;
  /// How many rows above the screen the cursor tried to reach.
  int overshoot = 0;
  /// When text was last erased or overwritten before this.
  std::optional<Time> last_repaint;
};

/// Hears of text before the terminal loses it. Rows are valid only during the call. When a frame has
/// finished, `Terminal::changed_rows` says which rows need reading.
class TerminalObserver {
 public:
  virtual ~TerminalObserver() = default;

  /// A row leaves the top of the primary screen; between side margins, that part of it.
  virtual void scrolled_off(const Row& /*row*/) {}
  virtual void erased(const Erasure& /*erasure*/) {}
  /// Output has paused, or the program has said that its frame is complete, with the primary screen showing.
  virtual void primary_frame_finished() {}
  virtual void alternate_entered(Moment /*moment*/) {}
  /// The alternate screen holds a finished frame, or is about to lose rows that were in no frame yet.
  virtual void alternate_frame_finished(Moment /*moment*/) {}
  /// Up for a positive count. Rows that leave were in a finished frame.
  virtual void alternate_scrolled(Region /*region*/, int /*count*/) {}
  virtual void alternate_left(Moment /*moment*/) {}
};

}  // namespace castdedup
