#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "batch/inputs.hpp"
#include "batch/report.hpp"
#include "dedup/convert.hpp"
#include "secrets/rules.hpp"

namespace castdedup {

struct Progress {
  std::size_t files_done = 0;
  std::size_t files = 0;
  std::uint64_t bytes_done = 0;
  std::uint64_t bytes = 0;
};

/// Hears how work on many files goes. It is called from the workers, but by one at a time.
class WorkObserver {
 public:
  virtual ~WorkObserver() = default;
  virtual void warned(std::string_view message) = 0;
  virtual void explained(std::string_view message) = 0;
  virtual void advanced(const Progress& progress) = 0;
  virtual void finished(const FileReport& file, const Progress& progress) = 0;
};

struct WorkOptions {
  ReadOptions read;
  ConvertOptions convert;
  unsigned workers = 1;
  /// Whether the observer is to hear of each merge.
  bool explain = false;
  /// With these, secrets are masked. Each input is then read several times, and so must be a file.
  std::optional<Rules> redact;
  /// Inputs are started in their order, for results that are wanted as they come.
  bool in_order = false;
};

/// A recording's document, and the number of lines that were skipped as damaged.
struct Converted {
  Document document;
  std::size_t damaged_lines = 0;
};

/// Converts a recording or reads a stored document, and keeps the observer told.
using Converter = std::function<Converted(Input)>;

/// Works on the input with this index. It gives one report, or several if the input is itself a list of them.
using Task = std::function<std::vector<FileReport>(std::size_t, const Converter&)>;

/// Runs `task` for each input, unless `in_order` the largest first, so that the workers end together. An exception
/// fails that input and no other. The report is in the order of the inputs, however many workers there are.
Report run_tasks(std::span<const FoundInput> inputs, const WorkOptions& options, WorkObserver& observer,
                 const Task& task);

/// The same for work that needs no document. The report has only the failures.
Report read_each(std::span<const FoundInput> inputs, const WorkOptions& options, WorkObserver& observer,
                 const std::function<void(std::size_t, CastReader&)>& task);

}  // namespace castdedup
