#include "batch/receipts.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <xxhash.h>

#include <algorithm>
#include <iomanip>
#include <map>
#include <sstream>

#include "batch/failures.hpp"
#include "batch/index_page.hpp"
#include "batch/plan.hpp"
#include "batch/report_json.hpp"
#include "io/file_error.hpp"
#include "io/file_hash.hpp"
#include "io/input.hpp"
#include "io/output.hpp"

namespace castdedup {
namespace fs = std::filesystem;

std::uint64_t fingerprint(const fs::path& file, std::string_view recipe) {
  return hash_of_file(file, XXH64(recipe.data(), recipe.size(), 0));
}

void create_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw FileError(folder, "cannot create the folder: " + error.message());
}

Receipts::Receipts(fs::path folder) : folder_(std::move(folder)) {
  create_folder(folder_);
  if (::access(folder_.c_str(), W_OK) != 0) throw FileError::from_errno(folder_, "write");
  create_folder(folder_ / kReceiptFolder);
}

std::optional<Receipt> Receipts::read(const std::string& output) const {
  if (std::error_code missing; !fs::is_regular_file(folder_ / output, missing)) return std::nullopt;
  try {
    std::istringstream text(Input::open(path_for(output)).read_all());
    Receipt receipt;
    Origin origin;
    text >> std::hex >> origin.recipe >> receipt.seal;
    if (text.peek() == ' ' && text >> origin.content >> std::quoted(origin.path)) receipt.origin = origin;
    if (!text) return std::nullopt;
    Report report = parse_report_json(text.view().substr(static_cast<std::size_t>(text.tellg())), output);
    if (report.files.size() != 1) return std::nullopt;
    receipt.made = std::move(report.files.front());
    // JSON cannot hold a name that is not UTF-8.
    receipt.made.output = output;
    return receipt;
  } catch (const FileError&) {
    // Missing or damaged, it only means that the output is made again.
    return std::nullopt;
  }
}

bool Receipts::up_to_date(const Receipt& receipt, const Origin& origin) const {
  return receipt.origin && receipt.origin->content == origin.content && receipt.origin->recipe == origin.recipe &&
         receipt.seal == fingerprint(folder_ / receipt.made.output);
}

void Receipts::write(const FileReport& made, const Origin& origin) const {
  Output receipt(path_for(made.output));
  receipt.stream() << fmt::format("{:016x} {:016x} {:016x} ", origin.recipe, fingerprint(folder_ / made.output),
                                  origin.content)
                   << std::quoted(origin.path) << '\n';
  write_report_json(receipt.stream(), {{made}});
  receipt.commit();
}

std::size_t Receipts::count() const {
  return static_cast<std::size_t>(std::count_if(fs::directory_iterator(folder_ / kReceiptFolder), {},
                                                [](const auto& entry) { return !Failures::is_failure(entry.path()); }));
}

void Receipts::write_index_page() const {
  // Shards that end together take turns, so that the last to write has seen everything.
  const Descriptor lock(::open((folder_ / kReceiptFolder).c_str(), O_RDONLY | O_CLOEXEC));
  ::flock(lock.get(), LOCK_EX);
  std::multimap<std::string, FileReport> rows;
  for (const auto& entry : fs::recursive_directory_iterator(folder_, fs::directory_options::skip_permission_denied)) {
    if (!entry.path().native().ends_with(".html")) continue;
    if (auto receipt = read(entry.path().lexically_relative(folder_)))
      rows.emplace(receipt->made.output, receipt->made);
  }
  for (const FileReport& failure : Failures(folder_).list()) {
    // It may have a page from an earlier run.
    const auto page = rows.find(failure.output);
    FileReport& row = (page == rows.end() ? rows.emplace(failure.name, FileReport{failure.name}) : page)->second;
    row.status = Status::Failed;
    row.error = failure.error;
  }
  Report pages;
  for (auto& [output, row] : rows) pages.files.push_back(std::move(row));
  Output index(folder_ / kIndexPage);
  write_report_html(index.stream(), pages);
  index.commit();
}

fs::path Receipts::path_for(const std::string& output) const {
  return folder_ / kReceiptFolder / fmt::format("{:016x}", XXH64(output.data(), output.size(), 0));
}

}  // namespace castdedup
