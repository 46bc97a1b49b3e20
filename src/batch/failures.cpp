#include "batch/failures.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <iomanip>
#include <sstream>

#include "batch/plan.hpp"
#include "batch/report_json.hpp"
#include "castdedup/file_error.hpp"
#include "io/input.hpp"
#include "io/output.hpp"

namespace castdedup {
namespace fs = std::filesystem;

void Failures::add(const std::string& recording, const FileReport& failure) const {
  Output file(path_for(recording));
  file.stream() << std::quoted(recording) << '\n';
  write_report_json(file.stream(), {{failure}});
  file.commit();
}

void Failures::forget(const std::string& recording) const {
  std::error_code missing;
  fs::remove(path_for(recording), missing);
}

std::vector<FileReport> Failures::list() const {
  std::vector<FileReport> failures;
  for (const auto& entry : fs::directory_iterator(folder_ / kReceiptFolder)) {
    if (!is_failure(entry.path())) continue;
    try {
      std::istringstream text(Input::open(entry.path()).read_all());
      std::string recording;
      std::error_code missing;
      if (!(text >> std::quoted(recording)) || !fs::exists(fs::symlink_status(folder_ / recording, missing))) continue;
      const Report report = parse_report_json(text.view().substr(static_cast<std::size_t>(text.tellg())), recording);
      failures.insert(failures.end(), report.files.begin(), report.files.end());
    } catch (const FileError&) {
      // Another shard has just removed it, or it is damaged and the next attempt writes it anew.
    }
  }
  return failures;
}

fs::path Failures::path_for(const std::string& recording) const {
  return folder_ / kReceiptFolder / fmt::format("{:016x}.failed", XXH64(recording.data(), recording.size(), 0));
}

}  // namespace castdedup
