// The rows of one screen. They are held here as text with style runs, but for the one that the engine is changing.
//
// Short cut: a held row that is appended to, erased whole, or written over from left to right never goes to the engine.
// Most rows are, and libtsm costs about 25 ns a cell. With `hold_rows` off, every write goes through the engine.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "terminal/engine.hpp"
#include "terminal/row.hpp"
#include "terminal/snapshot.hpp"
#include "text/column_reader.hpp"
#include "text/unicode.hpp"

namespace castdedup {

class Grid {
 public:
  Grid(Size size, bool hold_rows);

  Size size() const { return size_; }
  /// A row's width, flags and history. Its cells may be out of date; `read` has them.
  Row& row(int row) { return slot(row).row; }
  const Row& read(int row);
  /// Whether the row's text has changed since `mark_all_seen`.
  bool unseen(int row) { return slot(row).unseen; }
  /// From the top down, since `mark_all_seen`. It costs what it lists.
  std::vector<RowChange> changes();
  void mark_all_seen();

  void set_moment(Moment moment) { now_ = moment; }

  /// `span` is a run of ASCII or of borders, or one character, of `width` columns. It must fit.
  void write(int row, int col, const Span& span, int width) {
    Slot& target = slot(row);
    target.has_wide |= width == 2 && span.text.size() != 2;
    target.has_marks |= span.cluster;
    // Most writes carry on from the last.
    if (col != target.row.width || !target.unseen || !target.row.history.written ||
        target.row.history.last_written != now_.time || !target.touched || !is_held(target))
      return write_anywhere(row, col, span, width);
    target.row.cells.append(span);
    target.row.width += width;
  }
  bool may_have_marks(int row) { return slot(row).has_marks; }
  /// Nothing beyond the row's text.
  std::optional<PlacedCell> cell_at(int row, int col);
  /// Puts a character back that has gained a mark, and perhaps a column. That is no overwriting.
  void extend(int row, const PlacedCell& cell);
  void set_wrapped(int row, bool wrapped) {
    if (std::exchange(slot(row).row.wrapped, wrapped) != wrapped) list(row);
  }
  void erase_row(int row, Style eraser);
  void erase_cells(int row, int from, int to, Style eraser);
  void insert_cells(int row, int col, int count, Style eraser);
  void delete_cells(int row, int col, int count, Style eraser);
  /// Up for a positive count, down for a negative one. The count is at most the region's height.
  void scroll(Region region, int count, Style eraser);
  void replace(int row, const RowContent& content);
  /// Makes a blank screen of a new size.
  void reset(Size size);
  /// After a clear, text that comes back is new to the terminal; dedup decides whether it is.
  void forget_erased();

 private:
  struct Slot {
    Row row;
    bool has_wide = false;
    bool has_marks = false;
    bool unseen = false;
    /// Unlike `unseen`, it is also set by a change that leaves the text as it was.
    bool touched = false;
    bool is_listed = false;
    /// While the row is written over, `row.cells` ends at the column `repainted`, and the rest is yet to be read from
    /// `under`.
    std::optional<ColumnReader> reader;
    LineBuilder under;
    int repainted = 0;
  };

  Slot& slot(int row) { return *order_[static_cast<std::size_t>(row)]; }
  Slot& touch(int row) {
    Slot& target = slot(row);
    if (!std::exchange(target.touched, true)) list(row);
    return target;
  }
  bool is_held(const Slot& slot) const { return hold_rows_ && &slot != in_engine_ && !slot.reader; }
  void list(int row);
  void write_anywhere(int row, int col, const Span& span, int width);
  /// The last of the row's cells, if they are held and end at this column.
  std::optional<Cell> held_cell_before(const Slot& slot, int end) const;
  /// Ends the row's cells at a column, so that those up to `end` can be appended. Returns false if that is the engine's
  /// job.
  bool repaint(Slot& slot, int col, int end);
  static void finish_repaint(Slot& slot);
  Engine& load(int row);
  Engine& load_for_shift(int row);
  void unload();
  void blank(Slot& slot, Style eraser);
  void note_change(Slot& slot, int from);

  Size size_;
  bool hold_rows_;
  std::vector<Slot> slots_;
  /// Scrolling moves these pointers, not the rows.
  std::vector<Slot*> order_;
  /// Made when first needed: many recordings never use the alternate screen.
  std::unique_ptr<Engine> engine_;
  Slot* in_engine_ = nullptr;
  /// The last row in which a write went back to the left.
  const Slot* rewound_ = nullptr;
  /// Since `mark_all_seen`: a stretch that holds all the rows that moved, and the rows outside it that were touched
  /// or that began or ceased to be wrapped.
  Region moved_;
  std::vector<int> listed_;
  Moment now_;
};

}  // namespace castdedup
