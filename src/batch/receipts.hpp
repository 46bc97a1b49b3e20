// Each output has a receipt: what it was made from, what it holds, and its figures. Contents are compared, not
// times, so receipts stay true through a checkout, a CI cache or a copy. A receipt is a file of its own, so workers
// and shards need no lock, and whenever a run is killed the worst result is that one output is made again.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "batch/report.hpp"

namespace castdedup {

/// A hash of the file's stored bytes. Throws FileError.
std::uint64_t fingerprint(const std::filesystem::path& file);

/// What an output is made from.
struct Origin {
  /// The recording, from the output folder, so that the two can move together.
  std::string path;
  /// The recording's fingerprint.
  std::uint64_t content = 0;
  /// A hash of all else that decides what the output holds.
  std::uint64_t recipe = 0;

  bool operator==(const Origin&) const = default;
};

struct Receipt {
  /// Release 1.0 named none.
  std::optional<Origin> origin;
  /// The output's fingerprint.
  std::uint64_t seal = 0;
  FileReport made;
};

/// The receipts of an output folder. Outputs are named relative to it.
class Receipts {
 public:
  /// Creates the folders. Throws FileError if they cannot be written.
  explicit Receipts(std::filesystem::path folder);

  /// Nothing if the receipt or its output is missing.
  std::optional<Receipt> read(const std::string& output) const;
  /// Whether the output is what `origin` would give, and has not been changed since.
  bool up_to_date(const Receipt& receipt, const Origin& origin) const;
  void write(const FileReport& made, const Origin& origin) const;
  /// Of any run, whether or not their outputs are still there.
  std::size_t count() const;

 private:
  std::filesystem::path path_for(const std::string& output) const;

  std::filesystem::path folder_;
};

}  // namespace castdedup
