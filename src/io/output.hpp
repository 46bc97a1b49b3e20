#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <ostream>
#include <streambuf>
#include <string>
#include <string_view>

#include "io/descriptor.hpp"

namespace castdedup {

/// Writes all of `bytes`, or throws a FileError that names the file.
void write_all(int fd, std::string_view bytes, const std::string& name);

/// Throws FileError if writing `output` would replace `input`, by any path or link.
void refuse_same_file(const std::string& input, const std::string& output);

/// The open descriptor that a path stands for, as `-`, `/dev/stdout` and `/dev/fd/3` do.
std::optional<int> descriptor_named(const std::string& path);

/// Whether a path is written directly: a descriptor, a pipe or a device.
bool is_stream(const std::string& path);

/// A file that appears whole or not at all. It has no name until `commit`, so not even a kill leaves a part of
/// it behind. It takes the owner and permissions of the file that it replaces. A stream is written directly.
/// Failures throw FileError.
class Output : private std::streambuf {
 public:
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() override;

  std::ostream& stream() { return stream_; }
  /// Lets nobody read it who may not read `source`, from which it takes its owner.
  void protect_like(const std::string& source);
  void commit();
  std::uint64_t bytes_written() const { return bytes_written_ + buffer_.size(); }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int_type overflow(int_type character) override;
  int sync() override;

  void open_beside_target();
  std::filesystem::path temporary_name() const;

  std::string name_;
  /// Empty when writing directly.
  std::filesystem::path target_;
  /// Set while the unfinished file has a name.
  std::filesystem::path temporary_;
  Descriptor file_;
  std::string buffer_;
  std::uint64_t bytes_written_ = 0;
  std::ostream stream_{this};
};

/// With the folders above it. Throws FileError.
void create_folder(const std::filesystem::path& folder);

}  // namespace castdedup
