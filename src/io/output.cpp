#include "io/output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <random>

#include "io/file_error.hpp"

namespace castdedup {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;
constexpr mode_t kNewFileMode = 0666;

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

Output::Output(const std::string& path) : name_(path == "-" ? "standard output" : path) {
  stream_.exceptions(std::ios::badbit);
  struct stat existing {};
  const bool exists = path != "-" && ::stat(path.c_str(), &existing) == 0;
  if (path == "-") {
    file_ = Descriptor(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (exists && !S_ISREG(existing.st_mode)) {
    file_ = Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    // Replace the file that a link points to, not the link.
    target_ = exists ? fs::canonical(path) : fs::absolute(path);
    open_beside_target();
    if (file_ && exists) ::fchmod(file_.get(), existing.st_mode & ACCESSPERMS);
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

}  // namespace castdedup
