#pragma once

#include <ostream>
#include <string_view>

namespace castdedup::benchmark {

/// A recording on which a careless algorithm grows faster than its input. Its full size is 10.
void write_shape(std::ostream& out, std::string_view name, int size);

}  // namespace castdedup::benchmark
