#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace castdedup {

/// Nothing unless all of the text is one number that the type can hold.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc{} && end == text.end() ? std::optional(number) : std::nullopt;
}

}  // namespace castdedup
