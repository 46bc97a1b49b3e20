#include "cli/work_log.hpp"

#include <fmt/core.h>

#include "cli/messages.hpp"

namespace castdedup {

void WorkLog::warned(std::string_view message) {
  log_warning(message);
}

void WorkLog::explained(std::string_view message) {
  log_explanation(message);
}

void WorkLog::advanced(const Progress& progress) {
  if (mention_ == Mention::FailuresWithoutBar || !bar_.due()) return;
  bar_.draw(progress.bytes_done, progress.bytes,
            with_thousands(progress.files_done) + " of " + counted(progress.files, "file"));
}

void WorkLog::finished(const FileReport& file, const Progress& progress) {
  if (file.status == Status::Failed) {
    log_error(file.error);
  } else if (mention_ == Mention::EveryFile) {
    const bool skipped = file.status == Status::Skipped;
    const Stats& stats = file.stats;
    const auto log = skipped || bar_.wanted() ? log_explanation : log_summary;
    log(fmt::format("[{}/{}] {}: {}", progress.files_done, progress.files, file.name,
                    skipped ? "up to date" : reduction(stats.raw_lines, stats.clean_lines, stats.epochs)));
  }
  advanced(progress);
}

}  // namespace castdedup
