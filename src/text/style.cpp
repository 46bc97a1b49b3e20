#include "castdedup/style.hpp"

#include <fmt/core.h>

#include <charconv>

namespace castdedup {

std::optional<Color> Color::from_hex(std::string_view text) {
  if (text.size() != 7 || text.front() != '#') return std::nullopt;
  std::uint32_t value = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, value, 16).ptr != end) return std::nullopt;
  return rgb(value);
}

std::string Color::hex() const {
  return fmt::format("#{:06x}", rrggbb());
}

}  // namespace castdedup
