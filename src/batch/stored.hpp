#pragma once

#include "cast/reader.hpp"
#include "dedup/options.hpp"
#include "document/document.hpp"

namespace castdedup {

/// A stored document in the place of a conversion. Throws FileError for an option that only a recording can meet.
Document read_stored(Input& input, const ReadOptions& read, const ConvertOptions& convert, bool redacts = false);

}  // namespace castdedup
