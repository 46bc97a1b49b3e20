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
  /// The last column is written, and the next character goes to a new row.
  bool pending_wrap = false;
  bool origin_mode = false;
  Pen pen;
  /// G0 and G1.
  std::array<Charset, 2> charsets{};
  bool shifted_to_g1 = false;

  bool operator==(const Cursor&) const = default;
};

struct Modes {
  bool autowrap = true;
  bool insert = false;
  /// LF also returns the carriage.
  bool newline = false;
  bool cursor_visible = true;
  /// Inside a `?2026` bracket.
  bool synchronized = false;
  bool application_keypad = false;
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

/// A terminal's state apart from its cells.
struct Registers {
  Size size;
  Cursor cursor;
  Cursor saved_on_primary;
  Cursor saved_on_alternate;
  Modes modes;
  Region margins;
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
