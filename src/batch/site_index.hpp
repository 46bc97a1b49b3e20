#pragma once

#include <filesystem>

#include "batch/receipts.hpp"

namespace castdedup {

/// Lists every page in the folder that has a receipt, and every failure, whichever run or shard it comes from.
void write_site_index(const std::filesystem::path& folder, const Receipts& receipts);

}  // namespace castdedup
