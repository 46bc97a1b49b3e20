#pragma once

#include <optional>

#include "document/document.hpp"
#include "replay/when.hpp"

namespace castdedup {

/// What an excerpt holds. A line must meet every limit that is given.
struct Selection {
  std::optional<When> from;
  std::optional<When> to;
  /// From 1.
  std::optional<std::size_t> section;

  bool selects() const { return from || to || section; }
  /// Only a fresh document knows the events of its lines.
  bool needs_events() const;
};

/// Throws std::invalid_argument with the cause if the document has no such place, or `to` comes before `from`.
Document excerpt_of(Document document, const Selection& selection);

}  // namespace castdedup
