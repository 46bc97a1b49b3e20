#pragma once

#include <string>
#include <string_view>

namespace castdedup::benchmark {

/// Decodes a recording's events with simdjson, and feeds them to `libtsm`, to `libvterm`, or to `nothing`. No text is
/// read back.
void feed_rival(std::string_view name, const std::string& path);

}  // namespace castdedup::benchmark
