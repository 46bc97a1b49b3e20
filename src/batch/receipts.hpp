// Each output has a receipt: what it was made from, what it holds, and its figures. Contents are compared, not
// times, so receipts stay true through a checkout, a CI cache or a copy. A receipt is a file of its own, so workers
// and shards need no lock, and whenever a run is killed the worst result is that one output is made again.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "batch/report.hpp"

namespace castdedup {

/// A hash of `recipe` and of the file's stored bytes. Throws FileError.
std::uint64_t fingerprint(const std::filesystem::path& file, std::string_view recipe = {});

/// The receipts of an output folder. Outputs are named relative to it.
class Receipts {
 public:
  /// Creates the folders. Throws FileError if they cannot be written.
  explicit Receipts(std::filesystem::path folder);

  /// The output's figures, if it was made from `source` and has not been changed since.
  std::optional<FileReport> up_to_date(const std::string& output, std::uint64_t source) const;
  void write(const FileReport& made, std::uint64_t source) const;

  /// Lists every page in the folder that has a receipt, whichever run or shard made it.
  void write_index_page() const;

 private:
  struct Receipt {
    std::string seal;
    FileReport made;
  };

  std::filesystem::path path_for(const std::string& output) const;
  std::string seal_for(const std::string& output, std::uint64_t source) const;
  std::optional<Receipt> read(const std::string& output) const;

  std::filesystem::path folder_;
};

/// Throws FileError.
void create_folder(const std::filesystem::path& folder);

}  // namespace castdedup
