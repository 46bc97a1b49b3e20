#pragma once

#include <span>

#include "batch/workers.hpp"

namespace castdedup {

struct Measurement {
  Report report;
  /// Inputs that could not be read. The failures that a report lists are not among them.
  std::size_t unreadable = 0;
};

/// The figures of recordings, of JSON documents, and of the files that JSON reports list.
/// A recording's bytes out are those of its JSON document.
Measurement measure_all(std::span<const FoundInput> inputs, const WorkOptions& options, WorkObserver& observer);

}  // namespace castdedup
