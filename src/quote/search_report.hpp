#pragma once

#include <span>
#include <string>

#include "quote/search.hpp"

namespace castdedup {

struct SearchStyle {
  enum class Shows { Lines, Matches, Count, FileIfFound, FileIfNotFound, Nothing };

  Shows shows = Shows::Lines;
  bool json = false;
  bool color = false;
  /// `--` stands between lines that are not neighbours.
  bool parts_groups = false;
};

/// What `grep` prints for one file.
std::string search_report(const std::string& file, const Document& document, const Search& search,
                          std::span<const FoundLine> found, const SearchStyle& style);

}  // namespace castdedup
