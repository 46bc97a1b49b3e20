#include "batch/site_index.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <map>

#include "batch/failures.hpp"
#include "batch/index_page.hpp"
#include "batch/plan.hpp"
#include "io/output.hpp"

namespace castdedup {
namespace fs = std::filesystem;

void write_site_index(const fs::path& folder, const Receipts& receipts) {
  // Shards that end together take turns, so that the last to write has seen everything.
  const Descriptor lock(::open((folder / kReceiptFolder).c_str(), O_RDONLY | O_CLOEXEC));
  ::flock(lock.get(), LOCK_EX);
  std::multimap<std::string, FileReport> rows;
  for (const auto& entry : fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    if (!entry.path().native().ends_with(".html")) continue;
    if (auto receipt = receipts.read(entry.path().lexically_relative(folder)))
      rows.emplace(receipt->made.output, receipt->made);
  }
  for (const FileReport& failure : Failures(folder).list()) {
    // It may have a page from an earlier run.
    const auto page = rows.find(failure.output);
    FileReport& row = (page == rows.end() ? rows.emplace(failure.name, FileReport{failure.name}) : page)->second;
    row.status = Status::Failed;
    row.error = failure.error;
  }
  Report pages;
  for (auto& [output, row] : rows) pages.files.push_back(std::move(row));
  Output index(folder / kIndexPage);
  write_report_html(index.stream(), pages);
  index.commit();
}

}  // namespace castdedup
