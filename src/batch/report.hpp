// What `batch` did and what `stats` found are the same thing: figures for each file, and their sum.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "document/document.hpp"
#include "document/overview.hpp"

namespace castdedup {

struct Stats {
  std::uint64_t raw_lines = 0;
  std::uint64_t clean_lines = 0;
  std::uint64_t epochs = 0;
  std::uint64_t bytes_in = 0;
  std::uint64_t bytes_out = 0;
  /// In seconds, as a sum over any number of recordings must not overflow.
  double duration = 0;
  std::uint64_t damaged_lines = 0;
  std::uint64_t redactions = 0;

  double ratio() const { return compression_ratio(raw_lines, clean_lines); }
  /// The part of the raw lines that dedup removed, from 0 to 1.
  double duplicate_share() const;
  std::string duration_text() const;
  Stats& operator+=(const Stats& other);
};

Stats stats_of(const Document& document, std::uint64_t bytes_out, std::uint64_t damaged_lines = 0);

enum class Status { Converted, Skipped, Measured, Failed };
constexpr std::array<Status, 4> kStatuses = {Status::Converted, Status::Skipped, Status::Measured, Status::Failed};
constexpr std::array<std::string_view, 4> kStatusNames = {"converted", "skipped", "measured", "failed"};

constexpr std::string_view name_of(Status status) {
  return kStatusNames.at(static_cast<std::size_t>(status));
}

struct FileReport {
  std::string name;
  Status status = Status::Failed;
  /// Relative to the output folder.
  std::string output;
  std::string title;
  /// The message for a failure, with its file and line.
  std::string error;
  Stats stats;
  Overview overview;
};

struct Report {
  std::vector<FileReport> files;

  Stats total() const;
  std::size_t count(Status status) const;
  /// `990 converted, 10 failed`
  std::string outcome() const;
};

}  // namespace castdedup
