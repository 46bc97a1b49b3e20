#pragma once

#include <cstddef>
#include <deque>

#include "dedup/matching/key.hpp"
#include "text/line.hpp"

namespace castdedup {

/// A logical line, with what is known of how it was written.
struct ShownLine {
  Line line;
  /// When it took its final text.
  Time last_changed{};
  /// When it was last painted, changed or not.
  Time last_written{};
  /// Rows that it took on the screen.
  std::ptrdiff_t rows = 1;
  /// It grew key by key.
  bool typed = false;
  /// The cursor waited behind it, and a newline followed.
  bool entered = false;
  /// A prompt mark stands on it.
  bool prompt = false;
  /// It is part of the live area, which the program keeps repainting. All other lines have settled.
  bool provisional = false;

  std::string_view text() const { return line.text(); }
  bool is_command() const { return typed && entered; }
};

// Then both kinds of deque have blocks of one size, and the document reuses those that the transcript frees.
static_assert(sizeof(void*) != 8 || sizeof(ShownLine) == 2 * sizeof(Line));

using ShownLines = std::deque<ShownLine>;

/// Moves the first `count` lines to the end of `to`.
inline void move_lines(ShownLines& from, std::size_t count, ShownLines& to) {
  // Taking from the front frees one list as the other grows.
  for (; count > 0; --count, from.pop_front()) to.push_back(std::move(from.front()));
}

inline Texts texts_of(const ShownLines& lines, std::size_t begin, std::size_t end) {
  Texts texts;
  texts.reserve(end - begin);
  for (std::size_t i = begin; i < end; ++i) texts.push_back(lines[i].text());
  return texts;
}

}  // namespace castdedup
