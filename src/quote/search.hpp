#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <vector>

#include "document/document.hpp"
#include "text/pattern.hpp"

namespace castdedup {

struct SearchOptions {
  /// A line that matches any of them is found.
  std::vector<std::string> patterns;
  bool ignores_case = false;
  bool is_fixed = false;
  bool whole_words = false;
  bool whole_lines = false;
  bool inverts = false;
  bool superseded = false;
  /// Lines of context.
  std::size_t before = 0;
  std::size_t after = 0;
  std::size_t most = std::numeric_limits<std::size_t>::max();
};

/// It points into its document.
struct FoundLine {
  Line line;
  /// In the document's lines. A superseded line has that of the line after it.
  std::size_t index = 0;
  const Superseded* superseded = nullptr;
  bool is_context = false;
  /// Lines were passed over since the last that was found.
  bool follows_gap = false;
};

class Search {
 public:
  /// Throws std::invalid_argument with the cause.
  explicit Search(SearchOptions options);

  std::vector<FoundLine> in(const Document& document) const;
  std::vector<std::string_view> matches_in(std::string_view text) const { return pattern_.find_all(text, 1); }

 private:
  SearchOptions options_;
  Pattern pattern_;
};

}  // namespace castdedup
