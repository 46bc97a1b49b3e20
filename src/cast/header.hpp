#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/moment.hpp"
#include "castdedup/style.hpp"
#include "text/size.hpp"

namespace castdedup {

struct Header {
  /// 0 for the file of another recorder.
  int version = 0;
  Size size;
  std::string title;
  std::optional<Theme> theme;
  /// Caps pauses for a player; documents ignore it.
  std::optional<Time> idle_time_limit;
  std::string command;
  /// Seconds since 1970.
  std::optional<std::int64_t> timestamp;
  std::vector<std::string> tags;
  /// All its text, of known fields or not, as `NAME=value`.
  std::vector<std::string> strings;
};

/// Reads the header of any version. Throws std::invalid_argument with the cause.
Header parse_header(const nlohmann::json& json);

}  // namespace castdedup
