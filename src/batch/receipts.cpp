#include "batch/receipts.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

#include <algorithm>
#include <array>

#include "batch/plan.hpp"
#include "batch/report_json.hpp"
#include "batch/report_tables.hpp"
#include "io/file_error.hpp"
#include "io/input.hpp"
#include "io/output.hpp"

namespace castdedup {
namespace fs = std::filesystem;

std::uint64_t fingerprint(const fs::path& file, std::string_view recipe) {
  std::error_code reported_when_opened;
  // A pipe could not be read again for the conversion.
  if (fs::is_other(file, reported_when_opened)) throw FileError(file, "not a regular file");
  const Descriptor descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (!descriptor) throw FileError::from_errno(file, "open");
  XXH64_state_t state{};
  XXH64_reset(&state, XXH64(recipe.data(), recipe.size(), 0));
  std::array<char, std::size_t{64} << 10U> block;
  while (const ssize_t count = TEMP_FAILURE_RETRY(::read(descriptor.get(), block.data(), block.size()))) {
    if (count < 0) throw FileError::from_errno(file, "read");
    XXH64_update(&state, block.data(), static_cast<std::size_t>(count));
  }
  return XXH64_digest(&state);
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

std::optional<FileReport> Receipts::up_to_date(const std::string& output, std::uint64_t source) const {
  const auto receipt = read(output);
  std::error_code missing;
  if (!receipt || !fs::is_regular_file(folder_ / output, missing) || receipt->seal != seal_for(output, source)) {
    return std::nullopt;
  }
  return receipt->made;
}

void Receipts::write(const FileReport& made, std::uint64_t source) const {
  Output receipt(path_for(made.output));
  receipt.stream() << seal_for(made.output, source) << '\n';
  write_report_json(receipt.stream(), {{made}});
  receipt.commit();
}

void Receipts::write_index_page() const {
  // Shards that end together take turns, so that the last to write has seen everything.
  const Descriptor lock(::open((folder_ / kReceiptFolder).c_str(), O_RDONLY | O_CLOEXEC));
  ::flock(lock.get(), LOCK_EX);
  Report pages;
  for (const auto& entry : fs::recursive_directory_iterator(folder_, fs::directory_options::skip_permission_denied)) {
    if (!entry.path().native().ends_with(".html")) continue;
    if (auto receipt = read(entry.path().lexically_relative(folder_))) pages.files.push_back(std::move(receipt->made));
  }
  std::sort(pages.files.begin(), pages.files.end(), [](const auto& a, const auto& b) { return a.output < b.output; });
  Output page(folder_ / kIndexPage);
  write_report_html(page.stream(), pages);
  page.commit();
}

fs::path Receipts::path_for(const std::string& output) const {
  return folder_ / kReceiptFolder / fmt::format("{:016x}", XXH64(output.data(), output.size(), 0));
}

std::string Receipts::seal_for(const std::string& output, std::uint64_t source) const {
  return fmt::format("{:016x} {:016x}", source, fingerprint(folder_ / output));
}

std::optional<Receipts::Receipt> Receipts::read(const std::string& output) const {
  try {
    const std::string text = Input::open(path_for(output)).read_all();
    const std::size_t end_of_seal = text.find('\n');
    Report report = parse_report_json(std::string_view(text).substr(end_of_seal + 1), output);
    if (report.files.size() != 1) return std::nullopt;
    // JSON cannot hold a name that is not UTF-8.
    report.files.front().output = output;
    return Receipt{text.substr(0, end_of_seal), std::move(report.files.front())};
  } catch (const FileError&) {
    // Missing or damaged, it only means that the output is made again.
    return std::nullopt;
  }
}

}  // namespace castdedup
