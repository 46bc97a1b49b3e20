#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "dedup/fullscreen/frame.hpp"
#include "dedup/matching/alignment.hpp"
#include "dedup/shown_line.hpp"

namespace castdedup {

/// The text that a pane is a window on, as far as it has been seen, and which of its rows are in view.
class Scroll {
 public:
  struct Entry {
    FrameRow row;
    /// When it took its present text.
    Time changed{};
    /// Its row in the last frame. None once it is out of view.
    std::optional<std::size_t> place;
    /// How often it was rewritten since it last moved.
    int edits = 0;
    /// How often it grew by a single key, since it last grew by more.
    int keystrokes = 0;
    /// It has scrolled, or text has come beneath it: it belongs to the text, not to the frame around that.
    bool settled = false;
    /// It came as output does: pushed in by a scroll, or into an empty row. It stays while something covers it.
    bool streamed = false;
    /// It changed with a dashboard, and has not scrolled since.
    bool ticking = false;
    /// It came with a whole new page.
    bool paged = false;
    /// It is a settled row with something drawn over part of it.
    bool overlaid = false;
    /// The program shows it a second time, so it stays out of the text.
    bool is_copy = false;
    /// The row at which something was drawn over it. It is likely to show there again.
    std::optional<std::size_t> covered_at;

    std::string_view text() const { return row.text(); }
  };
  /// A list, because a program can scroll back and add rows anywhere.
  using Position = std::list<Entry>::iterator;
  using Positions = std::vector<Position>;

  Position insert(Position before, Entry entry);
  void remove(Position position);
  /// Takes an entry out of view because something is drawn over it.
  void cover(Position position);
  /// Brings back the entry that was covered at a row, if it has this text.
  std::optional<Position> uncover(std::size_t row, std::string_view text);
  /// The text has moved on, so nothing will show again where it was covered.
  void forget_covers() { covered_.clear(); }

  Position begin() { return entries_.begin(); }
  Position end() { return entries_.end(); }
  /// Up to `count` entries that are out of view, just before or just after one. In order.
  Positions hidden_before(Position position, std::size_t count);
  Positions hidden_after(Position position, std::size_t count);
  /// Where most of these rows were seen before, if anywhere out of view.
  std::optional<Position> find(const Texts& rows) const;

  /// Logical lines, without the runs of empty rows that fill a screen.
  ShownLines take_lines() &&;

  /// For each row of the screen. A row that the terminal has just scrolled in has none.
  std::vector<std::optional<Position>> view;

 private:
  std::list<Entry> entries_;
  /// An entry for each long text, by its hash.
  std::unordered_map<std::size_t, Position> landmarks_;
  /// By `covered_at`: the last entry that was covered there.
  std::map<std::size_t, Position> covered_;
};

}  // namespace castdedup
