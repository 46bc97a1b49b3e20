#pragma once

#include <optional>
#include <vector>

#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// Leaves out views that must decide nothing: those that are half painted, and those that a resize has garbled. It
/// holds one view back. Since it alone compares each view with the last, it also marks keystrokes and habitual clears.
class Steadier {
 public:
  explicit Steadier(Sink<View> next) : next_(std::move(next)) {}

  void add(View&& view);
  void finish(Time end);
  void copy_state(const Steadier& other) {
    held_ = other.held_;
    rows_ = other.rows_;
    cursor_ = other.cursor_;
    quick_clears_ = other.quick_clears_;
  }

 private:
  bool is_keystroke(const View& view) const;
  void forget_habitual_clear(View& view);
  bool is_half_painted(const View& view, const View& next) const;
  bool is_as_it_was(const View& view, std::size_t place, const View& next) const;
  bool has_stale_wall(const View& view, int row, const View& next) const;
  bool is_garbled(const View& view, const View& next) const;

  Sink<View> next_;
  std::optional<View> held_;
  /// Of the last view that was passed on.
  ViewRows rows_;
  std::optional<Place> cursor_;
  int quick_clears_ = 0;
};

}  // namespace castdedup::dedup
