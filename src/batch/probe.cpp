#include "batch/probe.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>

#include "io/file_error.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kStartBytes = 4096;
// Enough for a whole compressed block.
constexpr std::size_t kStoredStartBytes = std::size_t{256} << 10U;

/// Opens an input twice: to see what it is, then to read it. A pipe cannot be read twice, so its bytes are kept.
std::pair<Input, Input> open_twice(const std::string& path) {
  if (path != "-" && !std::filesystem::is_other(path)) return {Input::open(path), Input::open(path)};
  const std::string name = path == "-" ? "standard input" : path;
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  if (!file) throw FileError::from_errno(name, "open");
  std::string bytes(std::istreambuf_iterator<char>(path == "-" ? std::cin : file), {});
  Input probe = Input::from_bytes(name, bytes.substr(0, kStoredStartBytes));
  return {std::move(probe), Input::from_bytes(name, std::move(bytes))};
}

std::string start_of(Input& input) {
  std::string start(kStartBytes, '\0');
  std::size_t size = 0;
  while (size < start.size()) {
    const std::size_t count = input.read(std::span(start).subspan(size));
    if (count == 0) break;
    size += count;
  }
  return start.substr(0, size);
}

}  // namespace

ProbedInput open_probed(const std::string& path) {
  auto [probe, input] = open_twice(path);
  return {start_of(probe), std::move(input)};
}

}  // namespace castdedup
