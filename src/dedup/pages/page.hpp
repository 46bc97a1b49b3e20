#pragma once

#include <optional>
#include <string>
#include <unordered_set>

#include "dedup/shown_lines.hpp"
#include "dedup/views/row_text.hpp"
#include "text/size.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {

/// What a pane showed for as long as it only grew downwards, as a terminal's history does.
struct Page {
  /// Plain output leaves the cursor on a new row, or behind its last line, unless another pane has it. If that line
  /// is in the last row, it may as well be a pager's prompt.
  enum class Ending : char { Newline, OpenLine, OpenLastRow, Unattended, Other };

  ShownLines lines;
  /// Its clear, or else its first view.
  Moment began;
  Time ended{};
  Size size;
  /// The screen was divided.
  bool is_in_pane = false;
  /// Its lines have numbers that do not last.
  bool is_renumbered = false;
  /// They may go on beyond its right edge, or be cut off there.
  bool is_panned = false;
  /// It has the text of the last page, moved sideways.
  bool follows_pan = false;
  bool follows_clear = false;
  bool follows_resize = false;
  /// The terminal scrolled down to show it.
  bool scrolled_back = false;
  /// A pager on the primary screen has jumped to it, so it is one text with the last page, whatever comes after them.
  bool goes_on = false;
  /// Rows have left it; and some did as soon as it began, as those of a reprint do.
  bool has_scrolled = false;
  bool overflowed = false;
  /// A shell waited on it from its start.
  bool opens_at_prompt = false;
  bool has_headings = false;
  Ending ending = Ending::Other;
  bool has_entered_line = false;
  Time last_enter{};
  /// Nothing comes before it in its pane, and nothing after it on its screen.
  bool is_first = false;
  bool is_last = false;
  /// Lines at its start that plain output had printed, each to its end, when it was cleared.
  std::size_t printed = 0;
  /// Lines at its end that are the program's own.
  std::size_t footer = 0;
  /// The key of a command that was entered just before it.
  std::string command;
  /// Hashes of the keys that it showed and then wrote over; and of those, the ones that were edited at the cursor.
  std::unordered_set<std::size_t> overwritten;
  std::unordered_set<std::size_t> edited;

  /// What a long line is known by, if the page is panned. The last column may only say that there is more.
  Counted<RowText> start_of(const Line& line) const {
    return RowText::of(slice_columns(line, 0, size.cols - 1), is_renumbered);
  }
};

}  // namespace castdedup::dedup
