#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

#include "terminal/charset.hpp"
#include "terminal/pen.hpp"
#include "text/line.hpp"
#include "text/size.hpp"

namespace castdedup {

/// Everything that `ESC 7` saves.
struct Cursor {
  int col = 0;
  int row = 0;
  /// The last column, or the last before the right margin, is written, and the next character goes to a new row.
  bool pending_wrap = false;
  bool origin_mode = false;
  Pen pen;
  /// G0 and G1.
  std::array<Charset, 2> charsets{};
  bool shifted_to_g1 = false;

  bool operator==(const Cursor&) const = default;
};

constexpr int kBracketedPaste = 2004;

struct Modes {
  bool autowrap = true;
  bool insert = false;
  /// LF also returns the carriage.
  bool newline = false;
  bool cursor_visible = true;
  /// Inside a `?2026` bracket.
  bool synchronized = false;
  bool application_keypad = false;
  /// `?69`: `CSI s` sets the left and right margins.
  bool side_margins = false;
  /// `?2027`: a grapheme is one cell, however many code points it has.
  bool graphemes = false;
  /// The private modes that change what keys and mouse send, such as 1 and 2004.
  std::set<int> input;

  bool operator==(const Modes&) const = default;
};

/// Rows [top, bottom).
struct Region {
  int top = 0;
  int bottom = 0;

  int height() const { return bottom - top; }
  bool contains(int row) const { return row >= top && row < bottom; }
  bool operator==(const Region&) const = default;
};

/// The rows that scroll, and of them the columns [left, right).
struct Margins : Region {
  int left = 0;
  int right = 0;

  static Margins none(Size size) { return {{0, size.rows}, 0, size.cols}; }
  int width() const { return right - left; }
  bool contains_column(int col) const { return col >= left && col < right; }
  bool operator==(const Margins&) const = default;
};

/// A terminal's state apart from its cells.
struct Registers {
  Size size;
  Cursor cursor;
  Cursor saved_on_primary;
  Cursor saved_on_alternate;
  Modes modes;
  /// Of the screen that is showing. Each visit to the alternate screen starts with none.
  Margins margins;
  /// Those of the primary screen while the alternate one is showing, and otherwise none.
  Margins hidden_margins;
  std::vector<bool> tab_stops;
  bool on_alternate = false;
  std::string title;
  /// What `CSI b` repeats.
  char32_t last_character = 0;

  bool operator==(const Registers&) const = default;
};

struct SavedRow {
  Line line;
  /// Its text goes on in the next row.
  bool wrapped = false;

  bool operator==(const SavedRow&) const = default;
};

/// The whole terminal. Restoring one and feeding the rest equals feeding all, at any byte.
struct Snapshot {
  Registers registers;
  std::vector<SavedRow> primary;
  std::vector<SavedRow> alternate;
  /// The start of a sequence or character whose end has not come yet.
  std::string half_read;

  bool operator==(const Snapshot&) const = default;
};

}  // namespace castdedup
