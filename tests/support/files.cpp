#include "support/files.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "io/compressed_output.hpp"

namespace castdedup::testing {
namespace fs = std::filesystem;

fs::path fixture(const std::string& relative_path) {
  return fs::path(CASTDEDUP_SOURCE_DIR) / "fixtures" / relative_path;
}

std::vector<fs::path> recordings_in(const std::string& folder) {
  std::vector<fs::path> paths;
  for (const auto& entry : fs::directory_iterator(fixture(folder))) {
    if (entry.path().extension() == ".cast" || entry.path().extension() == ".zst") paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::vector<std::string> everyday_folders() {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(fixture(""))) {
    if (std::string name = entry.path().filename(); name.starts_with("everyday")) names.push_back(std::move(name));
  }
  std::sort(names.begin(), names.end());
  return names;
}

fs::path answer_of(fs::path recording, const char* suffix) {
  if (recording.extension() == ".zst") recording.replace_extension();
  return recording.replace_extension(suffix);
}

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void write_file(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << bytes;
}

std::string gzip(std::string_view bytes) {
  return compress(bytes, Compression::Gzip);
}

std::string zstd(std::string_view bytes) {
  return compress(bytes, Compression::Zstd);
}

Scratch::Scratch() {
  std::string pattern = fs::temp_directory_path() / "castdedup-test-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  root_ = pattern;
  fs::create_directory(root_ / "work");
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

RunResult Scratch::run(const std::string& script) const {
  write_file(root_ / "script",
             fmt::format("export PATH='{}':\"$PATH\" FIXTURES='{}'\ncd work\n{}\n",
                         fs::path(CASTDEDUP_PROGRAM).parent_path().string(), fixture("").string(), script));
  const int status = std::system(fmt::format("cd '{}' && bash script >out 2>err </dev/null", root_.string()).c_str());
  return {WEXITSTATUS(status), read_file(root_ / "out"), read_file(root_ / "err")};
}

}  // namespace castdedup::testing
