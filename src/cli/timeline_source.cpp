#include "cli/timeline_source.hpp"

#include <fcntl.h>

#include <array>
#include <filesystem>
#include <memory>
#include <set>

#include "batch/damage_log.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/open_recording.hpp"
#include "io/output.hpp"
#include "io/scratch_file.hpp"
#include "replay/index_file.hpp"
#include "secrets/redaction.hpp"

namespace castdedup {

std::string rereadable(const std::string& path) {
  if (!is_pipe(path)) return path;
  const Descriptor pipe(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!pipe) throw FileError::from_errno(path, "open");
  const Descriptor copy = open_scratch_file();
  std::array<char, 1 << 16> block{};
  while (const ssize_t count = TEMP_FAILURE_RETRY(::read(pipe.get(), block.data(), block.size()))) {
    if (count < 0) throw FileError::from_errno(path, "read");
    write_all(copy.get(), {block.data(), static_cast<std::size_t>(count)}, std::filesystem::temp_directory_path());
  }
  ::dup2(copy.get(), STDIN_FILENO);
  return "/dev/stdin";
}

TimelineSource::TimelineSource(const std::string& path, ReadOptions options, const std::optional<Rules>& redact)
    : path_(rereadable(path)), options_(std::move(options)) {
  refuse_folder(path);
  if (redact)
    options_.censor =
        plan_redaction([&] { return CastReader(Input::open(path_), options_); }, *redact, /*threads=*/true);
  options_.warn = [seen = std::make_shared<std::set<std::string>>(), path = path_](const FileError& damage) {
    if (seen->size() > DamageLog::kShown || !seen->insert(damage.what()).second) return;
    log_warning(seen->size() > DamageLog::kShown ? path + ": and more damaged lines" : damage.what());
  };
}

Timeline TimelineSource::open() const {
  return open_timeline(path_, options_);
}

void refuse_pipe(const std::string& path) {
  if (is_pipe(path)) throw UsageError("this command needs a file, not a pipe");
}

}  // namespace castdedup
