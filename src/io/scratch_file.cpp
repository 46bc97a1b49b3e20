#include "io/scratch_file.hpp"

#include <cstdlib>
#include <filesystem>

#include "castdedup/file_error.hpp"

namespace castdedup {

Descriptor open_scratch_file() {
  std::string name = std::filesystem::temp_directory_path() / "castdedup-XXXXXX";
  Descriptor file(::mkstemp(name.data()));
  if (!file) throw FileError::from_errno(name, "write");
  ::unlink(name.c_str());
  return file;
}

}  // namespace castdedup
