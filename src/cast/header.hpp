#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>

#include "base/moment.hpp"
#include "text/size.hpp"
#include "text/style.hpp"

namespace castdedup {

struct Header {
  int version = 0;
  Size size;
  std::string title;
  std::optional<Theme> theme;
  /// Caps pauses for a player; documents ignore it.
  std::optional<Time> idle_time_limit;
};

/// Reads the header of any version. Throws std::invalid_argument with the cause.
Header parse_header(const nlohmann::json& json);

}  // namespace castdedup
