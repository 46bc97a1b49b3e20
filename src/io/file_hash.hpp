#pragma once

#include <cstdint>
#include <filesystem>

namespace castdedup {

/// XXH3-64 of all of a file's stored bytes. Throws FileError.
std::uint64_t hash_of_file(const std::filesystem::path& file, std::uint64_t seed = 0);

}  // namespace castdedup
