#pragma once

#include <array>
#include <functional>

#include "dedup/views/film.hpp"
#include "terminal/terminal.hpp"

namespace castdedup::dedup {

/// Films both screens of a terminal. It reads only the rows that changed.
class Camera {
 public:
  /// Takes a film that is full. It may leave another in its place.
  using Unload = std::function<void(Film&)>;
  /// A view is taken after this many, to bound the memory of a flood that never pauses.
  static constexpr std::size_t kMostGoneRows = 1U << 16U;

  Camera(Terminal& terminal, Unload unload) : terminal_(terminal), unload_(std::move(unload)) {}

  /// From now on, a frame may end where the program did not pause.
  void expect_made_up_pauses() { has_made_up_pauses_ = true; }
  /// At the end of a frame.
  void take();
  /// The same, but the next is taken as if this had not been.
  void peek();
  void scrolled_out(const Row& row, const Margins& area, bool of_alternate);
  /// See `shot::Bypass`.
  void insert_gone(std::size_t place, ShownLines rows);
  /// Before all rows of an area scroll out.
  void sweeping();
  void scrolled_back(Region region) { add({shot::ScrolledBack{region}, is_on_alternate()}); }
  void erased(const Erasure& erasure);
  /// Before the alternate screen is wiped.
  void clearing();
  /// After it was wiped row by row.
  void wiped(const RowList& rows);
  void resized();
  void start_visit();
  void end_visit(const shot::VisitEnd& end) { add({end, true}); }

  /// Output counts towards filling a film, so that progress is seen even while the screen stands.
  void wind_on(std::size_t bytes);
  void unload();

 private:
  /// Since the last view of a screen.
  struct Since {
    std::size_t gone = 0;
    /// The terminal's list of changed rows does not start from that view.
    bool is_stale = true;
  };

  bool is_on_alternate() const { return terminal_.registers().on_alternate; }
  Since& since(bool of_alternate) { return since_[of_alternate ? 1 : 0]; }
  const Row& row_at(int place, bool of_alternate) { return terminal_.row_at(place, of_alternate); }
  void read(int place, bool of_alternate);
  LineRange read_all(bool of_alternate);
  LineRange read_changed();
  void take_still(bool of_alternate);
  void take_still(const RowList& rows, bool of_alternate);
  void add(Shot&& shot);

  Terminal& terminal_;
  Unload unload_;
  Film film_;
  std::size_t wound_ = 0;
  std::size_t films_ = 0;
  std::array<Since, 2> since_;
  bool has_made_up_pauses_ = false;
};

}  // namespace castdedup::dedup
