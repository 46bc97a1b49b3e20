#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "dedup/shown_lines.hpp"
#include "dedup/views/view_rows.hpp"
#include "terminal/observer.hpp"

namespace castdedup::dedup {

/// A row that has scrolled out at the top of `area`.
struct GoneRow {
  ViewRow row;
  Margins area;
};

/// All rows of an area have scrolled out at one stroke. They are the first gone rows of their view.
struct Sweep {
  Moment moment;
  Margins area;
};

struct Place {
  int row = 0;
  int col = 0;
};

/// A screen or a pane at one moment, with what the terminal knows of how it got there.
struct View {
  Moment moment;
  /// The time of the view before.
  Time after = Time::min();
  /// It stands for all that was shown from `since` to `until`.
  Time since{};
  Time until{};
  Size size;
  ViewRows rows;
  /// Since the view before, in order. With these, plain output is mere growth and needs no aligning.
  std::vector<GoneRow> gone;
  /// What followed two screenfuls of those, if all left one area. They are not compared with the view before, whose
  /// rows have left by then, and so are lines already. It is optional since even an empty deque allocates.
  std::optional<ShownLines> flood;
  std::optional<Place> cursor;
  /// Since the view before.
  LineEnds line_ends;
  /// Its top left corner, if the screen is divided.
  std::optional<Place> pane;
  bool is_fullscreen = false;
  bool hides_cursor = false;
  /// Its pause is made up, and its cursor hidden. That is only on its way to paint, and no sign of an edit.
  bool is_in_mid_paint = false;
  /// The program has asked to be told of pastes, as one does that reads a line.
  bool takes_pastes = false;
  /// The clear that came before it.
  std::optional<Moment> cleared;
  std::optional<Sweep> sweep;
  /// The row of the view before on which a line has been entered since.
  std::optional<int> entered;
  /// The row in which a shell waits at its prompt.
  std::optional<int> prompt_row;
  /// One has waited on this screen, so it is a multiplexer's.
  bool is_hosted = false;
  /// Its lines have numbers that do not last, and so are in no key.
  bool is_renumbered = false;
  /// Its text has only moved sideways, and its rows have their parts from the views before.
  bool is_joined = false;
  /// A pane of its screen has scrolled sideways, so a line may come whole or cut off.
  bool is_panned = false;
  /// It no longer has the rows that were joined in the view before.
  bool leaves_pan = false;
  /// Another window has been painted over a shell that waited.
  bool switched = false;
  /// It came after a clear that is only the program's way to paint.
  bool wiped = false;
  /// Rows above the screen that the program tried to reach before it painted this.
  int overshoot = 0;
  /// The program went to the top row by its address, and so knows of no text above.
  bool from_top = false;
  /// The cursor has crept along a row that changed.
  bool keystroke = false;
  bool scrolled_back = false;
  /// Its gone rows left with those of the pane beside it, which may be the one that was meant.
  bool shares_scroll = false;
  /// A pager has jumped ahead, and the row that has scrolled out only says so.
  bool has_skipped = false;
  /// The terminal has wrapped the last view anew for this size; the program has not painted yet.
  bool reflowed = false;
  /// It comes so soon after a resize that the program may still be painting for the old size.
  bool lagging = false;

  const Ink& ink(int row) const { return *rows[static_cast<std::size_t>(row)].ink; }
  /// The last row does not count, since it may be a multiplexer's.
  int end_of_pane_text() const { return rows.part(0, rows.size() - 1).end_of_text(); }
  std::size_t scrolled() const { return gone.size() + (flood ? flood->size() : 0); }
  /// Whether the next row to scroll out of an area is part of a flood.
  bool floods(const Margins& area) const;
  void add_gone(GoneRow&& row);
  void add_gone(ShownLines lines, const Margins& area);
  ShownLines& open_flood() { return flood ? *flood : flood.emplace(); }
  /// Makes gone rows of the flood.
  void drain();
  /// Removes the sweep, and the gone rows that it took. A flood still has others before it.
  std::vector<GoneRow> take_swept();
  /// Rows that were swept, or that left unchanged before that, are then those of the view before.
  void take_for_cleared();
  /// The blank rows beneath a sweep's text were never lines. A multiplexer also sweeps such rows just to erase them.
  void drop_swept_blanks();
  /// The screen alone, without what led to it.
  View as_it_stands() const;
  /// Takes over what a view that is left out knew.
  void follow_on(View&& skipped);
};

/// Adds a row that has scrolled out, given its text: without blanks at its end, unless it is wrapped.
inline void add_scrolled(ShownLines& lines, Line&& text, const ViewRow& row) {
  text.shown = row.written;
  lines.push_back({.line = std::move(text),
                   .since = std::max(row.written.time, row.painted),
                   .painted = row.painted,
                   .firm = true,
                   .prompt = row.prompt,
                   .wrapped = row.wrapped});
}
ViewRow row_of(ShownLine&& line);

/// The next stage.
template <typename Item>
using Sink = std::function<void(Item&&)>;

}  // namespace castdedup::dedup
