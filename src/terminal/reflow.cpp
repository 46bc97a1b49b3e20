#include "terminal/reflow.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

class Wrapper {
 public:
  Wrapper(Size size, const std::function<void(const Row&)>& leave)
      : cols_(size.cols), height_(size.rows), leave_(leave) {}

  void start_line(const RowHistory& history) {
    if (!rows_.empty() && !rows_.back().blank()) trim_top();
    rows_.emplace_back().history = history;
  }

  void append(const Cell& cell, const RowHistory& history) {
    // A wide character cannot be shown in one column.
    const int width = std::min(cell.width, cols_);
    if (rows_.back().width + width > cols_) {
      rows_.back().wrapped = true;
      start_line(history);
    }
    rows_.back().cells.append(width == cell.width ? cell.span : Span{"\ufffd", cell.span.style});
    rows_.back().width += width;
  }

  /// Puts the cursor `offset` columns from the end of the text so far.
  void place(Cursor& cursor, int offset) const {
    const int col = std::max(rows_.back().width + offset, 0);
    cursor.row = left_ + static_cast<int>(rows_.size()) - 1;
    cursor.col = std::min(col, cols_ - 1);
    cursor.pending_wrap = col == cols_ && offset == 0;
  }

  std::deque<Row> finish(Cursor& cursor) && {
    while (left_ + std::ssize(rows_) > cursor.row + 1 && rows_.back().blank()) rows_.pop_back();
    trim_top();
    cursor.row -= left_;
    return std::move(rows_);
  }

 private:
  void trim_top() {
    for (; std::ssize(rows_) > height_; rows_.pop_front(), ++left_) leave_(rows_.front());
  }

  int cols_;
  int height_;
  const std::function<void(const Row&)>& leave_;
  std::deque<Row> rows_;
  int left_ = 0;
};

}  // namespace

std::deque<Row> reflow(const std::vector<Row>& rows, Size size, Cursor& cursor,
                       const std::function<void(const Row&)>& leave) {
  const auto cursor_row = static_cast<std::size_t>(cursor.row);
  const int cursor_col = cursor.col + (cursor.pending_wrap ? 1 : 0);
  Wrapper wrapper(size, leave);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Row& row = rows[index];
    const RowHistory history = row.full_history();
    if (index == 0 || !rows[index - 1].wrapped) wrapper.start_line(history);
    // Padding is not wrapped onto rows of its own.
    const Line line = row.wrapped || row.width <= size.cols ? row.cells.build() : row.cells.build_trimmed();
    int col = 0;
    for (const Cell& cell : cells_of(line)) {
      wrapper.append(cell, history);
      if (index == cursor_row && col <= cursor_col && cursor_col < col + cell.width) wrapper.place(cursor, -cell.width);
      col += cell.width;
    }
    if (index == cursor_row && cursor_col >= col) wrapper.place(cursor, cursor_col - col);
  }
  return std::move(wrapper).finish(cursor);
}

Row crop(const Row& row, int cols, int skipped) {
  Row cropped;
  cropped.cells.append(slice_columns(row.cells.build(), skipped, cols));
  cropped.width = std::max(std::min(row.width, cols) - skipped, 0);
  cropped.history = row.full_history();
  return cropped;
}

}  // namespace castdedup
