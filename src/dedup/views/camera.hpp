#pragma once

#include <vector>

#include "dedup/views/view.hpp"
#include "terminal/terminal.hpp"

namespace castdedup::dedup {

/// Takes views of one screen. It reads only the rows that changed.
class Camera {
 public:
  /// A view is taken after this many, to bound the memory of a flood that never pauses.
  static constexpr std::size_t kMostGoneRows = 1U << 16U;

  Camera(Terminal& terminal, bool alternate, Sink<View> next)
      : terminal_(terminal), alternate_(alternate), next_(std::move(next)) {}

  /// At the end of a frame.
  void take();
  void scrolled_out(const Row& row, const Margins& area);
  /// Puts rows that bypassed the terminal after the first `place` that have scrolled out since the last view.
  void insert_gone(std::size_t place, ShownLines rows);
  /// Before all rows of an area scroll out.
  void sweeping();
  void scrolled_back(Region region);
  void erased(const Erasure& erasure);
  /// Before the screen is wiped.
  void clearing();
  void resized();
  void copy_state(const Camera& other) {
    blank_ = other.blank_;
    rows_ = other.rows_;
    cursor_ = other.cursor_;
    stale_ = other.stale_;
    coming_ = other.coming_;
    resized_at_ = other.resized_at_;
    views_since_resize_ = other.views_since_resize_;
  }

 private:
  const Row& row_at(int row) { return alternate_ ? terminal_.alternate_row(row) : terminal_.primary_row(row); }
  /// All but its ink.
  static ViewRow past_of(const RowContent& row, const RowHistory& history);
  ViewRow read(const RowContent& row, const RowHistory& history, int place) const;
  void read_all();
  void read_changed(int cursor_row);
  /// A view in mid-frame, where the cursor says nothing.
  void take_whole();
  void send_unless_known();
  void send();

  Terminal& terminal_;
  bool alternate_;
  Sink<View> next_;
  SharedInk blank_ = SharedInk::make(Line());
  /// Of the last view.
  ViewRows rows_;
  std::optional<Place> cursor_;
  /// The terminal's list of changed rows does not start from `rows_`.
  bool stale_ = true;
  View coming_{.size = terminal_.registers().size};
  std::optional<Time> resized_at_;
  /// Where times have been flattened, only this ends the lag.
  std::size_t views_since_resize_ = 0;
};

}  // namespace castdedup::dedup
