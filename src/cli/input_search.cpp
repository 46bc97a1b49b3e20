#include "cli/input_search.hpp"

#include <fmt/format.h>

#include "cli/invocation.hpp"
#include "cli/messages.hpp"

namespace castdedup {

std::vector<FoundInput> search_inputs(const std::vector<std::string>& paths, const ReadOptions& read,
                                      InFolders wanted) {
  std::vector<FoundInput> inputs = find_inputs(paths, wanted, read.format);
  if (inputs.size() > 1) refuse_shared_timing(read);
  if (!inputs.empty()) return inputs;
  if (read.format != InputFormat::Cast) {
    log_warning(fmt::format("found no files whose names end in {}", fmt::join(name_endings_of(read.format), " or ")));
  } else {
    log_warning(wanted == InFolders::RecordingsAndDocuments ? "found no recordings or documents"
                                                            : "found no .cast, .cast.gz or .cast.zst files");
  }
  return inputs;
}

void refuse_shared_timing(const ReadOptions& read) {
  if (!read.timing_file.empty())
    throw UsageError("--timing is for one recording; each of several is read with its own FILE.timing");
}

}  // namespace castdedup
