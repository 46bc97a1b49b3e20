#include "cli/timeline_source.hpp"

#include <fcntl.h>

#include <array>
#include <filesystem>
#include <memory>
#include <set>

#include "batch/damage_log.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "io/output.hpp"
#include "replay/index_file.hpp"

namespace castdedup {
namespace {

/// Returns a path that opens the copy from its start, each time.
std::string spool(const std::string& path) {
  const Descriptor pipe(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!pipe) throw FileError::from_errno(path, "open");
  std::string name = std::filesystem::temp_directory_path() / "castdedup-XXXXXX";
  const Descriptor copy(::mkstemp(name.data()));
  if (!copy) throw FileError::from_errno(name, "write");
  ::unlink(name.c_str());
  std::array<char, 1 << 16> block{};
  while (const ssize_t count = TEMP_FAILURE_RETRY(::read(pipe.get(), block.data(), block.size()))) {
    if (count < 0) throw FileError::from_errno(path, "read");
    write_all(copy.get(), {block.data(), static_cast<std::size_t>(count)}, name);
  }
  ::dup2(copy.get(), STDIN_FILENO);
  return "/dev/stdin";
}

}  // namespace

TimelineSource::TimelineSource(const std::string& path, ReadOptions options)
    : path_(is_pipe(path) ? spool(path) : path), options_(std::move(options)) {
  refuse_folder(path);
  options_.warn = [seen = std::make_shared<std::set<std::string>>(), path = path_](const FileError& damage) {
    if (seen->size() > DamageLog::kShown || !seen->insert(damage.what()).second) return;
    log_warning(seen->size() > DamageLog::kShown ? path + ": and more damaged lines" : damage.what());
  };
}

Timeline TimelineSource::open() const {
  return open_timeline(path_, options_);
}

bool is_pipe(const std::string& path) {
  std::error_code ignored;
  return path == "-" || std::filesystem::is_other(path, ignored);
}

void refuse_pipe(const std::string& path) {
  if (is_pipe(path)) throw UsageError("this command needs a file, not a pipe");
}

}  // namespace castdedup
