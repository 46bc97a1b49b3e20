#include "cast/header.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <stdexcept>

#include "base/limits.hpp"

namespace castdedup {
namespace {

using Json = nlohmann::json;

const Json& member(const Json& object, const char* key) {
  static const Json missing;
  return object.contains(key) ? object[key] : missing;
}

std::string text_of(const Json& value) {
  return value.is_string() ? value.get<std::string>() : std::string();
}

int parse_version(const Json& json) {
  const Json& version = member(json, "version");
  if (version.is_null())
    throw std::invalid_argument("not an asciicast recording: the header has no version; --input raw reads a log");
  if (json.contains("format") && json.contains("lines")) {
    throw std::invalid_argument(
        "not an asciicast recording: this is a converted document, and its recording is needed");
  }
  if (version != 1 && version != 2 && version != 3) {
    throw std::invalid_argument(
        fmt::format("unknown asciicast version {:.20}; 1, 2 and 3 are supported", version.dump()));
  }
  return version.get<int>();
}

int parse_side(const Json& json, const char* term_key, const char* key, int default_side) {
  const Json& in_term = member(member(json, "term"), term_key);
  const Json& side = in_term.is_null() ? member(json, key) : in_term;
  if (side.is_null() && (json.contains(key) || member(json, "term").contains(term_key))) return default_side;
  if (!side.is_number() || side < 0 || std::trunc(side.get<double>()) != side.get<double>()) {
    throw std::invalid_argument(
        fmt::format(R"(not an asciicast header: "{}" or "term.{}" must be a whole number)", key, term_key));
  }
  return side == 0 ? default_side
                   : static_cast<int>(std::min<double>(side.get<double>(), std::numeric_limits<int>::max()));
}

std::optional<Theme> parse_theme(const Json& json) {
  const auto fg = Color::from_hex(text_of(member(json, "fg")));
  const auto bg = Color::from_hex(text_of(member(json, "bg")));
  if (!fg || !bg) return std::nullopt;
  Theme theme{*fg, *bg, {}};
  std::istringstream palette(text_of(member(json, "palette")));
  for (std::string entry; std::getline(palette, entry, ':');) {
    const auto color = Color::from_hex(entry);
    if (!color) return std::nullopt;
    theme.palette.push_back(*color);
  }
  if (theme.palette.size() != 8 && theme.palette.size() != 16) return std::nullopt;
  return theme;
}

}  // namespace

Header parse_header(const Json& json) {
  Header header;
  header.version = parse_version(json);
  header.size = {parse_side(json, "cols", "width", Size{}.cols), parse_side(json, "rows", "height", Size{}.rows)};
  header.title = text_of(member(json, "title"));
  header.theme = parse_theme(member(header.version == 3 ? member(json, "term") : json, "theme"));
  if (const Json& limit = member(json, "idle_time_limit"); limit.is_number() && limit > 0) {
    header.idle_time_limit = from_seconds(std::min<double>(limit.get<double>(), std::numeric_limits<int>::max()));
  }
  header.command = text_of(member(json, "command"));
  if (const Json& time = member(json, "timestamp"); time.is_number() && time > 0 && time <= limits::kTimestamp)
    header.timestamp = time.get<std::int64_t>();
  return header;
}

}  // namespace castdedup
