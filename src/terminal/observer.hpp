#pragma once

#include <optional>
#include <string_view>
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
};

/// The moments at which a line may have been entered.
struct LineEnds {
  std::optional<Moment> first;
  /// Before that, the cursor had gone home or to another row.
  bool has_jumped = false;
  /// A line editor stops taking pastes when its text is entered.
  std::optional<Moment> of_reading;
};

/// Hears of text before the terminal loses it. Rows are valid only during the call. When a frame has
/// finished, `Terminal::changed_rows` says which rows need reading.
class TerminalObserver {
 public:
  virtual ~TerminalObserver() = default;

  /// A row goes into the primary screen's history; between side margins, that part of it.
  virtual void scrolled_off(const Row& /*row*/) {}
  /// A row of either screen leaves the top of `area`, whether or not a history would keep it.
  virtual void scrolled_out(const Row& /*row*/, const Margins& /*area*/, bool /*of_alternate*/) {}
  /// All rows of an area of the alternate screen are about to scroll out at one stroke.
  virtual void sweeping() {}
  /// The screen that is showing has scrolled down. Rows that fell off its bottom were in a finished frame.
  virtual void scrolled_back(Region /*region*/) {}
  virtual void erased(const Erasure& /*erasure*/) {}
  /// Output has paused, the program has said that its frame is complete, or rows that were in no frame are about to go.
  virtual void primary_frame_finished() {}
  virtual void alternate_frame_finished(Moment /*moment*/) {}
  virtual void alternate_entered(Moment /*moment*/) {}
  /// The alternate screen is about to be wiped at one stroke.
  virtual void alternate_cleared() {}
  /// All its rows but a multiplexer's own have been erased. These are the rows as they stood.
  virtual void alternate_wiped(const RowList& /*rows*/) {}
  virtual void alternate_left(Moment /*moment*/) {}
  /// What follows the number of OSC 133 or 633, such as `D;1`.
  virtual void shell_marked(std::string_view /*mark*/) {}
};

}  // namespace castdedup
