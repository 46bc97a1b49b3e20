// libtsm's screen, and the only place that knows it. libtsm can be read only as a whole, so its screen is a single
// row: the one that is being changed. It has few styles, an old width table and no combining marks, but it moves a
// cell's eight colour bytes about without looking at them. So every cell holds a stand-in glyph, and those bytes say
// what it really is. See docs/terminal.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "terminal/row.hpp"

struct tsm_screen;

namespace castdedup {

class Engine {
 public:
  explicit Engine(int cols);

  /// Takes a row in place of the last.
  void load(const Line& line);
  /// Reads out the first `cols` columns.
  void unload(LineBuilder& cells, int cols);
  /// Whether so many styles have piled up that it is time to load the row again.
  bool crowded() const;

  /// `span` is a run of ASCII or of borders, or one character of `width` columns with its marks. It must fit.
  void write(int col, const Span& span, int width);
  void erase(int from, int to, Style eraser);
  void insert_cells(int col, int count, Style eraser);
  void delete_cells(int col, int count, Style eraser);
  /// The character that covers a column. Any but the one that was written last costs a reading of the row.
  PlacedCell cell_at(int col);

 private:
  enum class Half : std::uint8_t { Whole, Left, Right };
  /// Stored in the colour bytes of a cell. A wide character is two narrow cells, which spares us libtsm's faults
  /// with wide ones. All zero is an erased cell.
  struct Payload {
    std::uint32_t ink = 0;
    /// An ASCII code, or `kFirstGlyph` plus an index into the glyphs.
    std::uint32_t glyph : 24 = 0;
    Half half = Half::Whole;
  };
  struct Ink {
    Style style;
    std::string link;
  };
  struct Glyph {
    std::string text;
    bool cluster = false;
  };
  struct Release {
    void operator()(tsm_screen* screen) const;
  };

  void put(const Span& span, int width);
  void aim(int col, Style eraser);
  std::uint32_t ink_id(Style style, std::string_view link);
  void draw();
  bool is_pair(std::size_t col) const;
  Span span_of(Payload cell) const;
  Payload mended(std::size_t col) const;

  std::unique_ptr<tsm_screen, Release> screen_;
  /// The first is the plain style.
  std::vector<Ink> inks_{1};
  /// Characters beyond ASCII.
  std::vector<Glyph> glyphs_;
  /// The row as libtsm last drew it.
  std::vector<Payload> drawn_;
  /// What stands just left of libtsm's cursor, if it was written there last.
  std::optional<Payload> last_written_;
};

}  // namespace castdedup
