#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace castdedup::testing {

std::filesystem::path fixture(const std::string& relative_path);
/// The recordings in a folder under fixtures/, sorted.
std::vector<std::filesystem::path> recordings_in(const std::string& folder);
/// The folders of everyday programs, one for each seed.
std::vector<std::string> everyday_folders();

/// The file beside a recording that has this suffix in place of its own.
std::filesystem::path answer_of(std::filesystem::path recording, const char* suffix);

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

std::string gzip(std::string_view bytes);
std::string zstd(std::string_view bytes);

struct RunResult {
  int status = 0;
  std::string out;
  std::string err;
};

/// A temporary folder that is removed afterwards.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path operator/(const std::string& name) const { return root_ / "work" / name; }
  /// Runs a bash script in the folder, with the castdedup under test on its PATH and $FIXTURES set.
  RunResult run(const std::string& script) const;

 private:
  std::filesystem::path root_;
};

}  // namespace castdedup::testing
