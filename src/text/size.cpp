#include "text/size.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cstdint>
#include <limits>

#include "base/limits.hpp"

namespace castdedup {
namespace {

std::optional<int> parse_side(std::string_view text, int default_side) {
  int side = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), side);
  if (text.empty() || text.front() == '-' || end != text.data() + text.size()) return std::nullopt;
  if (error == std::errc::result_out_of_range) return std::numeric_limits<int>::max();
  return side == 0 ? default_side : side;
}

}  // namespace

std::optional<Size> parse_size(std::string_view text) {
  const auto separator = text.find('x');
  if (separator == std::string_view::npos) return std::nullopt;
  const auto cols = parse_side(text.substr(0, separator), Size{}.cols);
  const auto rows = parse_side(text.substr(separator + 1), Size{}.rows);
  if (!cols || !rows) return std::nullopt;
  return Size{*cols, *rows};
}

std::string to_string(Size size) {
  return fmt::format("{}x{}", size.cols, size.rows);
}

std::optional<std::string> size_refusal(Size size) {
  if (size.cols <= limits::kScreenSide && size.rows <= limits::kScreenSide &&
      std::int64_t{size.cols} * size.rows <= limits::kScreenCells) {
    return std::nullopt;
  }
  return fmt::format("screen size {} is over the limit of {} columns or rows and {} cells", to_string(size),
                     limits::kScreenSide, limits::kScreenCells);
}

}  // namespace castdedup
