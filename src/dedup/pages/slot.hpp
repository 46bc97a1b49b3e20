#pragma once

#include <vector>

#include "dedup/thresholds.hpp"
#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// A row on the open page, with its past.
struct Slot {
  /// `row.written` is when it was first shown.
  ViewRow row;
  /// Its text before a program laid a hint over it.
  SharedInk uncovered;
  /// When it took its text.
  Time since{};
  /// The rows from whose top it scrolled out before this view, if it did.
  std::optional<Region> gone_from;
  int keystrokes = 0;
  bool firm = false;
  /// It was changed in place since it last moved with the text.
  bool restless = false;
  /// It was written over such a row.
  bool follows_restless = false;
  /// It has sunk with the cursor, as a live area does.
  bool was_pushed = false;
  /// It stood on the top row when its page began.
  bool at_edge = false;
  /// It was put at the top, and stayed there while text scrolled beneath it.
  bool is_heading = false;
  /// It came with a scroll of the terminal that took in its row.
  bool scrolled_in = false;
  /// It took the place of a row of text, as that scrolled on or its page was turned.
  bool follows_text = false;
  /// It came as a message does: away from the cursor, with hardly another row, and while no text moved.
  bool came_alone = false;
  /// It has stood in a window of an editor, and has not been rewritten since.
  bool is_in_editor = false;
  /// A shell has waited in it, behind its prompt.
  bool waited = false;
  bool entered = false;
  /// It came beneath a line while that was being typed.
  bool is_menu = false;

  const Ink& ink() const { return *row.ink; }
  const Ink& own_ink() const { return uncovered ? *uncovered : ink(); }
  std::string_view key() const { return row.ink->key(); }
  bool has_key_of(const Slot& other) const { return ink().has_key_of(other.ink()); }
  bool is_typed() const { return keystrokes >= thresholds::kTypedKeystrokes; }
  int size() const { return static_cast<int>(key().size()); }
};

/// Rows are counted in `int` here, since they move both ways.
struct Slots : std::vector<Slot> {
  int count() const { return static_cast<int>(size()); }
  bool has(int place) const { return place >= 0 && place < count(); }
  Slot& operator()(int place) { return (*this)[static_cast<std::size_t>(place)]; }
  const Slot& operator()(int place) const { return (*this)[static_cast<std::size_t>(place)]; }
  /// The end of the rows that are not blank.
  int inked() const {
    int end = count();
    while (end > 0 && (*this)(end - 1).ink().text().empty()) --end;
    return end;
  }
};

}  // namespace castdedup::dedup
