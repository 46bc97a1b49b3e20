#pragma once

#include "interactive/page.hpp"
#include "terminal/terminal.hpp"

namespace castdedup {

/// The part of a screen that fits a window. It follows the cursor until it is panned.
class Viewport {
 public:
  /// Has exactly the window's rows.
  View view(Terminal& terminal, Size window);
  void pan(int rows, int cols);
  /// Brings a cell into the next view, and stays there.
  void reveal(Point cell);
  void follow() { following_ = true; }

 private:
  Point corner_;
  bool following_ = true;
  std::optional<Point> to_reveal_;
};

}  // namespace castdedup
