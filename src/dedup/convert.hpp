#pragma once

#include "cast/reader.hpp"
#include "dedup/options.hpp"
#include "document/document.hpp"

namespace castdedup {

/// Replays a recording in one pass, and returns what it showed: once, in order, in its final form.
Document convert(CastReader& reader, const ConvertOptions& options = {});

}  // namespace castdedup
