#include "io/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "castdedup/file_error.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{64} << 10;
constexpr std::size_t kMagicBytes = 4;

}  // namespace

Input Input::open(const std::string& path) {
  return follow(path, {});
}

Input Input::follow(const std::string& path, std::function<bool()> waits_on) {
  const std::string name = name_in_messages(path);
  Descriptor file(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw FileError::from_errno(name, "open");
  return {name, std::move(file), {}, std::move(waits_on)};
}

Input Input::from_bytes(std::string name, std::string bytes) {
  return {std::move(name), Descriptor(), std::move(bytes)};
}

Input::Input(std::string name, Descriptor file, std::string bytes, std::function<bool()> waits_on)
    : name_(std::move(name)),
      file_(std::move(file)),
      waits_on_(std::move(waits_on)),
      stored_(std::move(bytes)),
      stored_bytes_read_(stored_.size()) {
  struct stat status {};
  if (!file_) {
    stored_size_ = stored_.size();
  } else if (::fstat(file_.get(), &status) == 0 && S_ISREG(status.st_mode)) {
    stored_size_ = static_cast<std::uint64_t>(status.st_size);
  }
  while (stored_.size() < kMagicBytes && fetch_stored()) {
  }
  compression_ = compression_of(stored_);
  decompressor_ = Decompressor::create(compression_);
}

std::string_view Input::start(std::size_t count) {
  while (start_.size() < count) {
    const std::size_t kept = start_.size();
    start_.resize(count);
    start_.resize(kept + read_on(std::span(start_).subspan(kept)));
    if (start_.size() == kept) break;
  }
  return std::string_view(start_).substr(0, count);
}

std::size_t Input::read(std::span<char> buffer) {
  if (start_.empty()) return read_on(buffer);
  const std::size_t count = start_.copy(buffer.data(), buffer.size());
  start_.erase(0, count);
  return count;
}

std::size_t Input::read_on(std::span<char> buffer) {
  if (decompressor_) return read_compressed(buffer);
  if (unread().empty()) return read_stored(buffer);
  const std::size_t count = unread().copy(buffer.data(), buffer.size());
  stored_position_ += count;
  return count;
}

void Input::skip(std::uint64_t count) {
  if (start_.empty() && !decompressor_ && file_ && stored_size_ && count > unread().size()) {
    count -= unread().size();
    stored_position_ = stored_.size();
    if (::lseek(file_.get(), static_cast<off_t>(count), SEEK_CUR) < 0) throw FileError::from_errno(name_, "seek");
    stored_bytes_read_ += count;
    return;
  }
  std::string scratch(kBlockBytes, '\0');
  while (count > 0) {
    const std::size_t got = read({scratch.data(), std::min<std::size_t>(count, scratch.size())});
    if (got == 0) return;
    count -= got;
  }
}

std::string Input::read_all() {
  std::string all;
  std::string block(kBlockBytes, '\0');
  while (const std::size_t count = read(block)) all.append(block, 0, count);
  if (damage_) throw FileError(name_, *damage_);
  return all;
}

std::size_t Input::read_stored(std::span<char> buffer) {
  if (!file_ || (waits_on_ && !wait_for_bytes())) return 0;
  const ssize_t count = TEMP_FAILURE_RETRY(::read(file_.get(), buffer.data(), buffer.size()));
  if (count < 0) throw FileError::from_errno(name_, "read");
  stored_bytes_read_ += static_cast<std::size_t>(count);
  return static_cast<std::size_t>(count);
}

bool Input::wait_for_bytes() {
  constexpr int kPollMilliseconds = 50;
  // A file is always ready to be read, so only its size can tell.
  pollfd pipe{.fd = stored_size_ ? -1 : file_.get(), .events = POLLIN};
  do {
    if (struct stat status{}; stored_size_ && ::fstat(file_.get(), &status) == 0) {
      const off_t position = ::lseek(file_.get(), 0, SEEK_CUR);
      if (status.st_size < position) throw FileError(name_, "the file has shrunk while it was followed");
      if (status.st_size > position) return true;
    }
    if (::poll(&pipe, 1, kPollMilliseconds) > 0) return true;
  } while (waits_on_());
  return false;
}

bool Input::fetch_stored() {
  stored_.erase(0, std::exchange(stored_position_, 0));
  const std::size_t kept = stored_.size();
  stored_.resize(kept + kBlockBytes);
  stored_.resize(kept + read_stored(std::span(stored_).subspan(kept)));
  return stored_.size() > kept;
}

std::size_t Input::read_compressed(std::span<char> buffer) {
  while (!damage_) {
    std::string_view rest = unread();
    try {
      const std::size_t count = decompressor_->decompress(rest, buffer);
      stored_position_ = stored_.size() - rest.size();
      if (count > 0) return count;
    } catch (const std::runtime_error& error) {
      damage_ = error.what();
      break;
    }
    if (rest.empty() && !fetch_stored()) {
      if (!decompressor_->between_frames()) damage_ = "the compressed data is cut short";
      break;
    }
  }
  return 0;
}

std::string name_in_messages(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

bool is_pipe(const std::string& path) {
  std::error_code ignored;
  return path == "-" || std::filesystem::is_other(path, ignored);
}

}  // namespace castdedup
