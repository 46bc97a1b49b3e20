// The library's one header. docs/library.md shows its use, and says what stays stable.
#pragma once

#include <castdedup/v1.hpp>

namespace castdedup {
// Not an inline namespace, since the library's insides have classes of the same names.
using namespace v1;
}  // namespace castdedup
