// The index page lists what any run or shard failed to convert. So a failure is a small file beside the receipts,
// which stays until its recording converts or is gone.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "batch/report.hpp"

namespace castdedup {

/// Recordings are named as in an Origin: from the output folder.
class Failures {
 public:
  explicit Failures(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void add(const std::string& recording, const FileReport& failure) const;
  void forget(const std::string& recording) const;
  std::vector<FileReport> list() const;

  static bool is_failure(const std::filesystem::path& file) { return file.extension() == ".failed"; }

 private:
  std::filesystem::path path_for(const std::string& recording) const;

  std::filesystem::path folder_;
};

}  // namespace castdedup
