// A program that wraps text itself, in a pane or an input box, leaves no mark of that. So it is told from the layout.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "secrets/glimpse.hpp"

namespace castdedup {

/// Text between wide gaps or borders.
struct Segment {
  /// In bytes.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// In columns: its text, and the border or the edge to the right of it.
  int left = 0;
  int right = 0;
  int limit = 0;
};

struct SeenRow : TracedText {
  int cols = 0;
  bool wrapped = false;
  /// It has not been searched as it is.
  bool is_new = false;

  const std::vector<Segment>& segments() const;
  void clear();

 private:
  mutable std::vector<Segment> segments_;
  mutable bool has_segments_ = false;
};

using SeenRows = std::span<const SeenRow* const>;

/// Adds the lines that have a new row, with the terminal's wraps joined; and each text in them that a program seems to
/// have wrapped, joined too.
void add_new_lines(SeenRows rows, TracedText& lines);

/// Adds each new row's texts joined to those above and beneath, however unlikely that is.
void add_any_joins(SeenRows rows, TracedText& lines);

/// Adds a row that has been written over and the new one, each as if it went on in the other: it may have scrolled
/// sideways.
void add_replacement(const SeenRow& old_row, const SeenRow& row, TracedText& lines);

}  // namespace castdedup
