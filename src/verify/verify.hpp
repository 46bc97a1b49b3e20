// A second opinion on a document. It shares the terminal with dedup and nothing else: it knows no pages, panes or
// merges, takes no count on trust, and only asks whether what was shown can be found. Its cost is linear.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cast/reader.hpp"
#include "document/document.hpp"

namespace castdedup {

struct MissingLine {
  Time time{};
  std::string text;
};

/// The counts are of lines with letters or digits, each time that they were shown.
struct Verification {
  std::size_t in_document = 0;
  std::size_t superseded = 0;
  /// Each once.
  std::vector<MissingLine> missing;
  /// Words in the document that were never shown.
  std::vector<std::string> invented;

  bool passes() const { return missing.empty() && invented.empty(); }
};

Verification verify(CastReader& reader, const Document& document);

}  // namespace castdedup
