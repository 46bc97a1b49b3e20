#pragma once

#include <cerrno>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>

namespace castdedup {

/// Anything wrong with a file. `what()` is `FILE: cause` or `FILE:LINE: cause`.
class FileError : public std::runtime_error {
 public:
  FileError(const std::string& file, const std::string& cause)
      : std::runtime_error(file + ": " + cause), file_(file), cause_(cause) {}
  FileError(const std::string& file, std::size_t line, const std::string& cause)
      : std::runtime_error(file + ":" + std::to_string(line) + ": " + cause), file_(file), line_(line), cause_(cause) {}

  /// For a system call that has just failed, such as `cannot write: No space left on device`.
  static FileError from_errno(const std::string& file, const char* action) {
    const int error = errno;
    return {file, std::string("cannot ") + action + ": " + std::generic_category().message(error)};
  }

  const std::string& file() const { return file_; }
  /// From 1, unless the fault is the whole file's.
  std::optional<std::size_t> line() const { return line_; }
  const std::string& cause() const { return cause_; }

 private:
  std::string file_;
  std::optional<std::size_t> line_;
  std::string cause_;
};

}  // namespace castdedup
