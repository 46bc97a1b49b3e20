#include "io/output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <random>
#include <tuple>

#include "castdedup/file_error.hpp"

namespace castdedup {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;
constexpr mode_t kNewFileMode = 0666;
constexpr int kMostLinks = 40;

/// Where a chain of links ends, whether a file is there or not. A link under /proc is an open file, and is not
/// followed: replacing what it points to would take the file from under whoever has it open.
fs::path end_of_links(const std::string& path) {
  std::error_code error;
  fs::path end = fs::absolute(path, error);
  for (int link = 0; link < kMostLinks && fs::is_symlink(end, error); ++link) {
    const fs::path folder = fs::canonical(end.parent_path(), error);
    if (folder.native().starts_with("/proc/")) return folder / end.filename();
    end = folder / fs::read_symlink(end, error);
  }
  return end;
}

/// As far as we may: only root can give a file away, and others can choose among their groups.
void inherit(int fd, const struct stat& replaced) {
  if (::fchown(fd, replaced.st_uid, replaced.st_gid) != 0) std::ignore = ::fchown(fd, -1, replaced.st_gid);
  ::fchmod(fd, replaced.st_mode & ACCESSPERMS);
}

}  // namespace

void write_all(int fd, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t count = TEMP_FAILURE_RETRY(::write(fd, bytes.data(), bytes.size()));
    if (count < 0) throw FileError::from_errno(name, "write");
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void refuse_same_file(const std::string& input, const std::string& output) {
  struct stat from {};
  struct stat to {};
  const bool both_exist = (input == "-" ? ::fstat(STDIN_FILENO, &from) : ::stat(input.c_str(), &from)) == 0 &&
                          (output == "-" ? ::fstat(STDOUT_FILENO, &to) : ::stat(output.c_str(), &to)) == 0;
  if (both_exist && S_ISREG(from.st_mode) && from.st_dev == to.st_dev && from.st_ino == to.st_ino) {
    throw FileError(output == "-" ? "standard output" : output, "the output is the same file as the input");
  }
}

std::optional<int> descriptor_named(const std::string& path) {
  if (path == "-") return STDOUT_FILENO;
  const fs::path end = end_of_links(path);
  std::error_code error;
  if (!fs::is_symlink(end, error) || !fs::equivalent(end.parent_path(), "/proc/self/fd", error)) return std::nullopt;
  return std::stoi(end.filename());
}

bool is_stream(const std::string& path) {
  std::error_code error;
  return path == "-" || fs::is_other(path, error) || fs::is_symlink(end_of_links(path), error);
}

Output::Output(const std::string& path) : name_(path == "-" ? "standard output" : path) {
  stream_.exceptions(std::ios::badbit);
  struct stat existing {};
  const bool exists = ::stat(path.c_str(), &existing) == 0;
  if (const auto descriptor = descriptor_named(path)) {
    file_ = Descriptor(::fcntl(*descriptor, F_DUPFD_CLOEXEC, 0));
  } else if (path.empty() || is_stream(path) || (exists && S_ISDIR(existing.st_mode))) {
    file_ = Descriptor(::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  } else {
    target_ = end_of_links(path);
    open_beside_target();
    if (file_ && exists) inherit(file_.get(), existing);
  }
  if (!file_) throw FileError::from_errno(name_, "write");
}

Output::~Output() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void Output::open_beside_target() {
  // Giving a nameless file a name takes /proc, and not every file system can hold one.
  if (::access("/proc/self/fd", X_OK) == 0) {
    file_ = Descriptor(::open(target_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kNewFileMode));
  }
  if (file_) return;
  temporary_ = temporary_name();
  file_ = Descriptor(::open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, kNewFileMode));
}

fs::path Output::temporary_name() const {
  std::random_device random;
  return target_.parent_path() / fmt::format(".castdedup-{:08x}{:08x}.tmp", random(), random());
}

void Output::protect_like(const std::string& source) {
  struct stat status {};
  if (target_.empty() || ::stat(source.c_str(), &status) != 0) return;
  status.st_mode &= S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH;
  inherit(file_.get(), status);
}

void Output::commit() {
  sync();
  if (target_.empty()) return;
  if (temporary_.empty()) {
    temporary_ = temporary_name();
    const std::string handle = fmt::format("/proc/self/fd/{}", file_.get());
    if (::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      throw FileError::from_errno(name_, "write");
    }
  }
  if (::rename(temporary_.c_str(), target_.c_str()) != 0) throw FileError::from_errno(name_, "write");
  temporary_.clear();
}

std::streamsize Output::xsputn(const char* bytes, std::streamsize count) {
  buffer_.append(bytes, static_cast<std::size_t>(count));
  if (buffer_.size() >= kBufferBytes) sync();
  return count;
}

Output::int_type Output::overflow(int_type character) {
  const char byte = traits_type::to_char_type(character);
  xsputn(&byte, 1);
  return character;
}

int Output::sync() {
  write_all(file_.get(), buffer_, name_);
  bytes_written_ += buffer_.size();
  buffer_.clear();
  return 0;
}

void create_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw FileError(folder, "cannot create the folder: " + error.message());
}

}  // namespace castdedup
