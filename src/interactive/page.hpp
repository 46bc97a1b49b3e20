// Everything that we show on the user's terminal is a page: it is given keys and time, and answers with cells.
// Only cells are painted, so no recorded sequence can reach the terminal, and a page needs none to be tested.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "interactive/console.hpp"
#include "interactive/keys.hpp"
#include "text/line.hpp"

namespace castdedup {

struct Point {
  int row = 0;
  int col = 0;
};

struct View {
  /// None is wider than the window.
  std::vector<Line> rows;
  std::optional<Point> cursor;
};

class Page {
 public:
  virtual ~Page() = default;

  virtual void press(const Key& key) = 0;
  virtual void advance(Time /*elapsed*/) {}
  /// How long until the page changes by itself, if it will.
  virtual std::optional<Time> next_change() const { return std::nullopt; }
  virtual View view(Size window) = 0;
  virtual bool closed() const = 0;
};

/// Waits as `Console::wait` does, and may do other work meanwhile.
using Wait = std::function<bool(std::optional<Time> timeout)>;

/// Shows a page on the alternate screen until it closes or a signal ends us. `Console::reset_screen` leaves it.
void show_page(Console& console, Page& page, const Wait& wait);

/// Shows a page as it stands for a moment. A key ends that at once, and is left for whoever comes next.
void flash_page(Console& console, Page& page, const Wait& wait, Time length);

/// Replaces a row of the terminal with the line's text and styles. Links are left out.
std::string paint_row(int row, const Line& line);

}  // namespace castdedup
