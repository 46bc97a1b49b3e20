#include "batch/receipts.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "batch/failures.hpp"
#include "batch/plan.hpp"
#include "batch/report_json.hpp"
#include "castdedup/file_error.hpp"
#include "io/file_hash.hpp"
#include "io/input.hpp"
#include "io/output.hpp"

namespace castdedup {
namespace fs = std::filesystem;

std::uint64_t fingerprint(const fs::path& file) {
  // Stored receipts have this seed.
  return hash_of_file(file, XXH64("", 0, 0));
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

fs::path Receipts::path_for(const std::string& output) const {
  return folder_ / kReceiptFolder / fmt::format("{:016x}", XXH64(output.data(), output.size(), 0));
}

}  // namespace castdedup
