#pragma once

#include <string>

#include "cast/reader.hpp"

namespace castdedup {

/// Throws a FileError that points to `batch`.
void refuse_folder(const std::string& path);

/// Opens a recording whose first damaged lines are logged as warnings. The rest are counted when it is closed.
CastReader open_recording(const std::string& path, ReadOptions options = {});
CastReader open_recording(Input input, ReadOptions options);

}  // namespace castdedup
