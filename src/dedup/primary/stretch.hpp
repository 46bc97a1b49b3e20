#pragma once

#include <optional>
#include <string>
#include <unordered_set>

#include "dedup/shown_line.hpp"
#include "terminal/observer.hpp"

namespace castdedup {

/// An erasure, without its rows.
struct Cut {
  Erasure::Kind kind = Erasure::Kind::Clear;
  Moment moment;
  /// Rows above the screen that the program meant to replace, as part of a frame whose rows it had counted.
  int overshoot = 0;
  /// It lies in mid-screen, where the program may have erased too few rows.
  bool is_seam = false;
  /// The size has changed since the cut before.
  bool follows_resize = false;
};

/// What stood on the screen just after a cut. The program may have written over it since, so it need not be among
/// the lines of the stretch; old text that shows here was redrawn, and then overwritten in place.
class Echo {
 public:
  void add(std::string_view row);
  bool contains(std::string_view line) const;

 private:
  std::unordered_set<std::string> rows_;
  std::string keys_;
};

/// All that the primary screen showed from one erasure to the next, in its final form.
struct Stretch {
  /// None at the start and at the end of the recording.
  std::optional<Cut> opening;
  std::optional<Cut> closing;
  Time end{};
  int screen_rows = 0;
  ShownLines lines;
  Echo echo;

  /// How many lines the program printed in one go after the opening. Only these can be a redraw.
  std::size_t burst_length() const;
  /// How many lines from the start were finished within `span` of the first.
  std::size_t length_within(Time span) const;
  /// Whether it is one screen, drawn at one stroke after a clear and left alone until the next.
  bool is_frame() const;
  /// Marks the lines that the program was still repainting at the end. `last_repaint` is the terminal's, and
  /// `blank_rows` stood beneath the last line.
  void mark_live_area(std::optional<Time> last_repaint, int blank_rows);
};

}  // namespace castdedup
