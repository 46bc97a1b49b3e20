// Lines are compared by their keys: their letters, digits and brackets. Blanks, borders, rules and spinner glyphs
// change with the width and from frame to frame, and a word can break anywhere at the end of a row.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/line.hpp"

namespace castdedup {

using Texts = std::vector<std::string_view>;

void append_key(std::string& key, std::string_view text);
std::string key_of(std::string_view text);
bool has_key(std::string_view text);

/// The keys of some lines, end to end.
class KeyText {
 public:
  explicit KeyText(const Texts& lines);

  std::string_view chars() const { return chars_; }
  std::size_t lines() const { return starts_.size() - 1; }
  /// Where a line's key starts; for `lines()`, the end.
  std::size_t start(std::size_t line) const { return starts_[line]; }
  std::string_view key(std::size_t line) const { return chars().substr(start(line), start(line + 1) - start(line)); }
  /// The line that a position is in; for the end, `lines()`.
  std::size_t line_at(std::size_t position) const;

 private:
  std::string chars_;
  std::vector<std::size_t> starts_;
};

/// The byte at which a line's text would be cut to leave `key_length` on the left. Punctuation stays with its word.
std::size_t cut_position(std::string_view text, std::size_t key_length);

/// The bytes [from, to) of a line, without blanks at the end.
Line slice_bytes(const Line& line, std::size_t from, std::size_t to);

}  // namespace castdedup
