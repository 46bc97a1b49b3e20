#pragma once

#include "batch/workers.hpp"
#include "cli/progress_bar.hpp"

namespace castdedup {

/// Shows work on many files: a bar on a terminal, and elsewhere a plain line for each file that is converted.
class WorkLog final : public WorkObserver {
 public:
  /// A bar would tear results that are printed meanwhile.
  enum class Mention { EveryFile, FailuresOnly, FailuresWithoutBar };

  explicit WorkLog(Mention mention) : mention_(mention) {}

  void warned(std::string_view message) override;
  void explained(std::string_view message) override;
  void advanced(const Progress& progress) override;
  void finished(const FileReport& file, const Progress& progress) override;

 private:
  Mention mention_;
  ProgressBar bar_;
};

}  // namespace castdedup
