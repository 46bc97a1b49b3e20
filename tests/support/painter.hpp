#pragma once

#include <string>
#include <vector>

#include "support/programs.hpp"

namespace castdedup::testing {

/// Puts whole screens into a recording, in one of the ways that programs do.
class Painter {
 public:
  enum class Manner { EveryRow, AfterClear, ChangedRows, Scrolling };

  Painter(Recording& recording, Manner manner) : recording_(recording), manner_(manner) {}

  void show(const Rows& rows, int cursor_row, int cursor_col);
  /// Says that the next screen has rows [top, bottom) moved up by `by`, or down if that is negative.
  void scroll(int top, int bottom, int by);
  void resize(Size size);

 private:
  Recording& recording_;
  Manner manner_;
  Rows shown_;
  std::string pending_;
};

/// Lays a box with a few choices over the middle of a screen of plain ASCII rows.
Rows with_popup(Rows rows, int left);

}  // namespace castdedup::testing
