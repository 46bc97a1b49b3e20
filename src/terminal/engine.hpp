// libtsm's screen, and the only place that knows it. libtsm has few styles, an old width table and no
// combining marks, but it moves a cell's eight colour bytes about without looking at them. So every cell
// holds a stand-in glyph, and those bytes say what it really is. See docs/terminal.md.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "terminal/row.hpp"
#include "terminal/snapshot.hpp"
#include "text/size.hpp"

struct tsm_screen;

namespace castdedup {

class Engine {
 public:
  explicit Engine(Size size);

  /// Replaces a row.
  void load(int row, const Line& line);
  /// `span` is a run of ASCII, or one character of `width` columns with its marks. It must fit.
  void write(int row, int col, const Span& span, int width);
  void erase(int row, int from, int to, Style eraser);
  void insert_cells(int row, int col, int count, Style eraser);
  void delete_cells(int row, int col, int count, Style eraser);
  /// Up for a positive count, down for a negative one.
  void scroll(Region region, int count);

  /// Reads out each row for which `target` gives a place and a width. This is libtsm's only way to read, and costs the
  /// whole screen. Afterwards the engine has forgotten its styles, so any row must be loaded again before use.
  void unload(const std::function<RowContent*(int row)>& target);
  /// Whether so many styles have piled up that it is time to unload.
  bool crowded() const;

 private:
  struct Ink {
    Style style;
    std::string link;
  };
  struct Release {
    void operator()(tsm_screen* screen) const;
  };
  class Reader;

  void put(const Span& span, int width);
  void aim(int row, int col, Style eraser);
  std::uint32_t ink_id(Style style, std::string_view link);

  Size size_;
  std::unique_ptr<tsm_screen, Release> screen_;
  /// The first is the plain style.
  std::vector<Ink> inks_{1};
  /// Characters beyond ASCII.
  std::vector<std::string> glyphs_;
};

}  // namespace castdedup
