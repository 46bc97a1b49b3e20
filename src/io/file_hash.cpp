#include "io/file_hash.hpp"

#include <fcntl.h>
#include <xxhash.h>

#include <array>

#include "castdedup/file_error.hpp"
#include "io/descriptor.hpp"

namespace castdedup {

std::uint64_t hash_of_file(const std::filesystem::path& file, std::uint64_t seed) {
  std::error_code reported_when_opened;
  // A pipe could not be read again afterwards.
  if (std::filesystem::is_other(file, reported_when_opened)) throw FileError(file, "not a regular file");
  const Descriptor descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (!descriptor) throw FileError::from_errno(file, "open");
  XXH3_state_t state{};
  XXH3_64bits_reset_withSeed(&state, seed);
  std::array<char, std::size_t{64} << 10U> block;
  while (const ssize_t count = TEMP_FAILURE_RETRY(::read(descriptor.get(), block.data(), block.size()))) {
    if (count < 0) throw FileError::from_errno(file, "read");
    XXH3_64bits_update(&state, block.data(), static_cast<std::size_t>(count));
  }
  return XXH3_64bits_digest(&state);
}

}  // namespace castdedup
