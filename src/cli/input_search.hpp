#pragma once

#include <string>
#include <vector>

#include "batch/inputs.hpp"
#include "cast/reader.hpp"

namespace castdedup {

/// `find_inputs`, with a warning if there are none. Throws UsageError if several would share a timing file.
std::vector<FoundInput> search_inputs(const std::vector<std::string>& paths, const ReadOptions& read,
                                      InFolders wanted = InFolders::Recordings);

/// For a command that has several recordings. Throws UsageError.
void refuse_shared_timing(const ReadOptions& read);

}  // namespace castdedup
