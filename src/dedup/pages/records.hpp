// The rows of a table, or of records with the same labels, are so alike that the next page can pass for an edit of the
// last, or for a short scroll. These rules tell it by what was there before and is not now.
#pragma once

#include <string_view>
#include <unordered_map>

#include "dedup/pages/change.hpp"

namespace castdedup::dedup {

/// A live table keeps its labels, or only changes units and states that other rows have too. Another page has other
/// names.
class Rewriting {
 public:
  explicit Rewriting(const Change& change) : change_(change) {}

  /// Whether a row that had stood has given way to other text, and has a word that the screen has no more.
  bool takes(int place);

 private:
  /// On the new screen.
  int count(std::string_view word);

  const Change& change_;
  std::unordered_map<std::string_view, int> counts_;
};

/// Whether two rows at rest have changed amid those that a scroll has moved. A true scroll only moves them.
bool alters_scrolled_text(const Change& change);

}  // namespace castdedup::dedup
