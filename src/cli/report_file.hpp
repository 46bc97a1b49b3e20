#pragma once

#include <optional>
#include <span>
#include <string>

#include "batch/inputs.hpp"
#include "batch/report.hpp"
#include "io/output.hpp"

namespace castdedup {

/// The file that `--report` names, if any. It is opened before the work, so that a bad path does not waste a long run.
class ReportFile {
 public:
  /// The suffix `.json`, `.csv` or `.md` gives the format; standard output gets JSON. Throws UsageError for another,
  /// and FileError if it is an input, or without `force` any other recording.
  ReportFile(const std::string& path, std::span<const FoundInput> inputs, bool force = false);

  void write(const Report& report);

 private:
  void (*writer_)(std::ostream&, const Report&) = nullptr;
  std::optional<Output> output_;
};

}  // namespace castdedup
