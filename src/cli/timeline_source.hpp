#pragma once

#include <string>

#include "replay/timeline.hpp"
#include "secrets/rules.hpp"

namespace castdedup {

/// A recording that a command reads more than once.
class TimelineSource {
 public:
  /// With rules, it is read without its secrets.
  TimelineSource(const std::string& path, ReadOptions options, const std::optional<Rules>& redact = {});

  const std::string& path() const { return path_; }
  /// These log each damaged line once, however often it is read.
  const ReadOptions& options() const { return options_; }
  Timeline open() const;

 private:
  std::string path_;
  ReadOptions options_;
};

/// A path that can be opened again and again. A pipe is first copied to a nameless temporary file, which takes the
/// place of standard input.
std::string rereadable(const std::string& path);

/// For commands that change a recording, or write beside it. Throws UsageError.
void refuse_pipe(const std::string& path);

}  // namespace castdedup
