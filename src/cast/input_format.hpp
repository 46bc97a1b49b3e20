#pragma once

#include <array>
#include <string_view>

#include "castdedup/values.hpp"

namespace castdedup {

/// In the order of `InputFormat`.
constexpr std::array<std::string_view, 4> kInputFormatNames = {"cast", "raw", "script", "ttyrec"};

constexpr std::string_view name_of(InputFormat format) {
  return kInputFormatNames.at(static_cast<std::size_t>(format));
}

}  // namespace castdedup
