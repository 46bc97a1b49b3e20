#pragma once

#include <filesystem>
#include <span>

#include "batch/plan.hpp"
#include "batch/workers.hpp"

namespace castdedup {

struct BatchOptions {
  std::filesystem::path folder;
  Format format = Format::Json;
  RenderOptions render;
  WorkOptions work;
  /// Also converts what is up to date, and writes over a recording or over another recording's output.
  bool force = false;
  bool unwraps = false;
};

/// Makes each job's output unless it is up to date, and for HTML the index page. A job that fails is in the report
/// and leaves its earlier output alone. Throws FileError if the folder cannot be written.
Report convert_all(std::span<const Job> jobs, const BatchOptions& options, WorkObserver& observer);

}  // namespace castdedup
