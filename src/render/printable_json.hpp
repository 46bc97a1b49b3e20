#pragma once

#include <fmt/core.h>

#include <string>

#include "io/json_text.hpp"
#include "text/unicode.hpp"

namespace castdedup {

/// As `dump`, which escapes only C0, but with an escape for every control that a terminal or an editor would obey.
inline std::string printable_json(const OrderedJson& json) {
  const std::string dumped = dump(json);
  std::string text;
  for (std::string_view rest = dumped; !rest.empty();) {
    if (const char32_t character = take_character(rest); is_control(character) || is_direction_control(character)) {
      text += fmt::format("\\u{:04x}", std::uint32_t{character});
    } else {
      append_character(text, character);
    }
  }
  return text;
}

}  // namespace castdedup
