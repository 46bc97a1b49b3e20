#pragma once

#include "io/descriptor.hpp"

namespace castdedup {

/// A temporary file without a name, which goes when it is closed. Throws FileError.
Descriptor open_scratch_file();

}  // namespace castdedup
