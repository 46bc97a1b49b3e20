// Bytes in, screens out. Feeding cannot fail: what is unknown is dropped, and what is too large is clamped.
//
// The members are defined by topic: terminal.cpp (state), printing.cpp (text and what it scrolls),
// sequences.cpp (what each sequence means), movement.cpp (the cursor) and screens.cpp (erasing, switching and resizing
// screens).
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "cast/event.hpp"
#include "terminal/erasure_watch.hpp"
#include "terminal/grid.hpp"
#include "terminal/observer.hpp"
#include "terminal/parser.hpp"
#include "terminal/snapshot.hpp"
#include "text/screen.hpp"

namespace castdedup {

/// Output that stops for this long has paused. The events of one write lie under a millisecond apart.
constexpr Time kPause = std::chrono::milliseconds(8);

/// Work that the terminal avoids. Switching these off changes nothing but its speed.
struct TerminalShortcuts {
  bool held_rows = true;
  bool text_runs = true;
};

class Terminal {
 public:
  /// The size must be within the limits. The observer, if any, must outlive the terminal.
  explicit Terminal(Size size, TerminalObserver* observer = nullptr, TerminalShortcuts shortcuts = {});
  explicit Terminal(const Snapshot& snapshot, TerminalObserver* observer = nullptr);

  /// Applies an event of a recording, at its time. Only output and resizes do anything.
  void play(const Event& event);
  /// Says when the bytes that follow were written. Only an observer needs this.
  void advance(Time time, std::uint32_t event);
  void feed(std::string_view bytes);
  /// Feeds and removes bytes, but stops and returns true when a clear has left the screen empty and the cursor at
  /// home, with the observer yet to hear of it.
  bool feed_until_cleared(std::string_view& bytes);
  /// The primary screen reflows; the alternate one is cut.
  void resize(Size size);
  /// Tells the observer what it has not heard yet, as a pause does.
  void flush();

  const Registers& registers() const { return registers_; }
  Moment now() const { return now_; }
  std::optional<Time> last_repaint() const { return primary_.last_repaint(); }

  // Reading takes rows out of the engine, so it is not const.
  /// The screen that is showing.
  Screen screen();
  Snapshot snapshot();
  const Row& primary_row(int row) { return primary_.read(row); }
  const Row& alternate_row(int row) { return alternate_.read(row); }

 private:
  Grid& grid() { return registers_.on_alternate ? alternate_ : primary_; }
  Cursor& cursor() { return registers_.cursor; }
  Cursor& saved_cursor();
  int cols() const { return registers_.size.cols; }
  int rows() const { return registers_.size.rows; }
  bool watching() const { return observer_ != nullptr && !registers_.on_alternate; }
  void set_moment(Moment moment);
  bool is_cleared_by(const Csi& csi);
  void note_resting_cursor(Time pause);

  void print_ascii(std::string_view text);
  void print_character(std::string_view bytes);
  void print_cell(std::string_view text, int width);
  void repeat_last_character(int count);
  void put(std::string_view text, int width);
  void wrap();
  void line_feed();
  void index();
  void reverse_index();
  void scroll_up(Region region, int count, bool into_history);
  void scroll_down(Region region, int count);

  void control(char byte);
  void escape(std::string_view sequence);
  void control_sequence(const Csi& csi);
  void move_cursor(const Csi& csi);
  void set_private_mode(int mode, bool on);
  void operating_system_command(std::string_view payload);

  void move_to(int row, int col);
  void move_up(int count);
  void move_down(int count);
  void address(int row, int col);
  void tab(int count);
  void set_margins(int top, int bottom);
  void shift_cells(int count);
  void shift_lines(int count);
  void restore_cursor();

  void erase_in_display(int mode);
  void erase_in_line(int mode);
  void erase_cells(int from, int to);
  void erase_rows(int from, int to);
  void switch_screen(int mode, bool to_alternate);
  void reset();
  void soft_reset();
  void resize_primary(Size size);
  void resize_alternate(Size size);
  void finish_erasure(std::optional<int> row_to_write = std::nullopt);
  void finish_frame();
  void keep_unseen_rows(int from, int to, int at_least);

  TerminalObserver* observer_;
  Parser parser_;
  Registers registers_;
  Grid primary_;
  Grid alternate_;

  // Only the observer's view depends on these.
  ErasureWatch erasure_watch_;
  Moment now_;
  bool frame_open_ = false;
  /// Where the cursor stood in the last pause.
  struct Rest {
    int row = 0;
    int col = 0;
    /// It waited as for a key, and has not been on another row since.
    bool waited_here = true;
  };
  std::optional<Rest> rest_;
};

/// The state of a terminal that has just been switched on.
Registers initial_registers(Size size);

}  // namespace castdedup
