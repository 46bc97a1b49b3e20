// Bytes in, screens out. Feeding cannot fail: what is unknown is dropped, and what is too large is clamped.
//
// The members are defined by topic: terminal.cpp (state), sequences.cpp (what each sequence means), printing.cpp
// (text), movement.cpp (the cursor and its margins), scrolling.cpp (rows and cells that move) and screens.cpp (erasing,
// switching and resizing screens).
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "cast/event.hpp"
#include "terminal/band_watch.hpp"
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
  /// The same, but the gap ends no frame.
  void run_on(Time time, std::uint32_t event) { set_moment({time, event, now_.scene}); }
  void feed(std::string_view bytes);
  /// Feeds and removes bytes, but stops and returns true when a clear has left the screen empty and the cursor at
  /// home, with the observer yet to hear of it.
  bool feed_until_cleared(std::string_view& bytes);
  /// The primary screen reflows; the alternate one is cut.
  void resize(Size size);
  /// Tells the observer what it has not heard yet, as a pause does.
  void flush();

  const Registers& registers() const { return registers_; }
  /// The start of a sequence or character whose end has not come yet.
  std::string half_read() const { return parser_.half_read(); }
  Moment now() const { return now_; }
  /// Whether anything has changed since the last frame.
  bool has_open_frame() const { return frame_open_; }
  /// Since the last frame.
  const LineEnds& line_ends() const { return line_ends_; }
  /// The rows of the screen that is showing which may differ from its last frame, from the top down.
  std::vector<RowChange> changed_rows() { return grid().changes(); }

  // Reading takes rows out of the engine, so it is not const.
  /// The screen that is showing.
  Screen screen();
  Snapshot snapshot();
  const Row& primary_row(int row) { return primary_.read(row); }
  const Row& row_at(int row, bool of_alternate) { return (of_alternate ? alternate_ : primary_).read(row); }

 private:
  Grid& grid() { return registers_.on_alternate ? alternate_ : primary_; }
  Cursor& cursor() { return registers_.cursor; }
  Cursor& saved_cursor();
  int cols() const { return registers_.size.cols; }
  int rows() const { return registers_.size.rows; }
  const Margins& margins() const { return registers_.margins; }
  /// The columns at which the cursor stops: the side margins, unless it is beyond them.
  int left_edge() { return cursor().col >= margins().left ? margins().left : 0; }
  int right_edge() { return cursor().col < margins().right ? margins().right : cols(); }
  bool watching() const { return observer_ != nullptr && !registers_.on_alternate; }
  void set_moment(Moment moment);
  bool is_cleared_by(const Csi& csi);

  void print_ascii(std::string_view text);
  void print_in_parts(std::string_view text, bool is_as_written);
  void print_borders(std::string_view text);
  void print_character(std::string_view bytes);
  bool join_last_cell(char32_t character, std::string_view bytes);
  void widen(PlacedCell cell);
  void print_sized_text(std::string_view text);
  void print_cell(const Span& span, int width);
  void repeat_last_character(int count);
  void put(const Span& span, int width);
  void make_way(int width);
  void step_past(int col);
  void wrap();

  void line_feed();
  void note_line_end();
  void index();
  void reverse_index();
  void scroll_up(Region region, int count, bool into_history);
  void scroll_down(Region region, int count);
  void scroll(Region region, int count);
  void scroll_between_sides(Region region, int count);
  void shift_cells(int count, Style eraser);
  void shift_lines(int count);

  void control(char byte);
  void escape(std::string_view sequence);
  void control_sequence(const Csi& csi);
  void move_cursor(const Csi& csi);
  void intermediate_sequence(const Csi& csi);
  void set_private_mode(int mode, bool on);
  void operating_system_command(std::string_view payload);

  void move_to(int row, int col);
  void move_up(int count);
  void move_down(int count);
  void move_sideways(int count);
  void carriage_return();
  int addressed_row(int row);
  int addressed_column(int col);
  void address(int row, int col);
  void tab(int count);
  void choose_margins(const Margins& chosen);
  void use_margins(const Margins& margins);
  void allow_side_margins(bool allowed);
  void save_cursor();
  void restore_cursor();

  void erase_in_display(int mode);
  void erase_in_line(int mode);
  void erase_cells(int row, int from, int to);
  void fill_rectangle(const Csi& csi);
  bool follows_forced_wrap();
  void erase_rows(int from, int to);
  void finish_band();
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
  BandWatch band_watch_;
  Moment now_;
  bool frame_open_ = false;
  LineEnds line_ends_;
  /// A shell marks its prompt, and then erases the row for it. So the mark waits for text.
  bool prompt_due_ = false;
};

/// The state of a terminal that has just been switched on.
Registers initial_registers(Size size);

}  // namespace castdedup
