#pragma once

#include <cstdint>
#include <ostream>
#include <string_view>

namespace castdedup::benchmark {

/// Writes a seeded 120x40 recording of about `bytes` of output, in events of 4 KiB. The names are `redraw`, `log`,
/// `in-place` and `spinner`.
void write_workload(std::ostream& out, std::string_view name, std::uint64_t bytes);

}  // namespace castdedup::benchmark
