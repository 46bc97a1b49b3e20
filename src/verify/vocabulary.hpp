#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/document.hpp"
#include "verify/hash_set.hpp"

namespace castdedup {

/// Finds words in a document that were never shown. A word may be broken across rows, so it counts as shown if each
/// stretch of eight bytes in it was. Stretches are kept as bits, which can miss an invented word but not accuse one.
class Vocabulary {
 public:
  explicit Vocabulary(const Document& document);

  void shown(std::string_view row, std::string_view after);
  /// Each once.
  std::vector<std::string> invented() &&;

 private:
  void learn(std::string_view text);
  bool knows(std::string_view word) const;

  const Document& document_;
  /// Marked if a row was just that line.
  HashSet whole_lines_;
  std::vector<bool> stretches_;
};

}  // namespace castdedup
