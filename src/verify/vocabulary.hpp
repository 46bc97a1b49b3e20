#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/document.hpp"
#include "verify/line_index.hpp"

namespace castdedup {

/// Finds words in a document that were never shown. A word may be broken across rows, so it counts as shown if each
/// stretch of eight bytes in it was. Stretches are kept as bits, which can miss an invented word but not accuse one.
class Vocabulary {
 public:
  /// It marks the lines that a row shows whole.
  Vocabulary(const Document& document, LineIndex& index);

  void shown(std::string_view row, std::string_view after);
  /// Each once.
  std::vector<std::string> invented() &&;

 private:
  void learn(std::string_view text);
  bool knows(std::string_view word) const;
  bool knows_both_ends(std::string_view word) const;

  const Document& document_;
  LineIndex& index_;
  std::vector<bool> stretches_;
  std::size_t longest_row_ = 0;
};

}  // namespace castdedup
