// What the look of a line tells about the paragraph that it may be part of.
#pragma once

#include <string_view>

#include "text/line.hpp"

namespace castdedup {

/// A line is a margin of blanks and upright bars, perhaps a lead, and its words.
struct Layout {
  enum class Lead {
    None,
    /// `-`, `*`, `1.`: code and diffs have these too.
    ListItem,
    /// `>`, or a symbol such as `●` or `❯`: what a program puts before a message.
    Symbol
  };

  explicit Layout(const Line& line);

  std::string_view first_word() const { return words.substr(0, words.find(' ')); }
  std::string_view last_word() const { return words.substr(words.rfind(' ') + 1); }
  /// It has walls or gaps between its words.
  bool is_tabular() const;
  /// Most of its words are made of letters, and it has none of the signs of code.
  bool is_prose() const;
  /// It starts as an entry of a list does: `Name: `, `name - ` or `--option`.
  bool is_entry() const;

  std::string_view margin;
  Lead lead = Lead::None;
  /// Without blanks at either end.
  std::string_view words;
  /// The columns in which the words start and end.
  int start = 0;
  int end = 0;
};

/// Whether two lines open with the same word, with figures, or with signs of the same shape, as a log's do.
bool open_alike(const Layout& one, const Layout& other);

}  // namespace castdedup
