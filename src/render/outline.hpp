#pragma once

#include <span>

#include "document/document.hpp"

namespace castdedup {

/// The sections to write a document by: its own, or one for the whole if it has text but no sections.
class Outline {
 public:
  explicit Outline(const Document& document)
      : document_(document), whole_{.end_time = document.source.duration, .end_line = document.lines.size()} {}

  std::span<const Section> sections() const {
    const bool has_text = !document_.excerpt && (!document_.lines.empty() || !document_.superseded.empty());
    if (document_.sections.empty() && has_text) return {&whole_, 1};
    return document_.sections;
  }

 private:
  const Document& document_;
  Section whole_;
};

}  // namespace castdedup
