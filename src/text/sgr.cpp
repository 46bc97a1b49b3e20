#include "text/sgr.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace castdedup {
namespace {

constexpr std::array<std::pair<Attribute, const char*>, 7> kAttributeCodes = {{
    {Attribute::Bold, ";1"},
    {Attribute::Faint, ";2"},
    {Attribute::Italic, ";3"},
    {Attribute::Underline, ";4"},
    {Attribute::Blink, ";5"},
    {Attribute::Inverse, ";7"},
    {Attribute::Strikethrough, ";9"},
}};

/// `base` is 30 for the foreground and 40 for the background.
std::string color_codes(Color color, int base) {
  if (color.is_default()) return {};
  if (color.is_rgb()) {
    const std::uint32_t rgb = color.rrggbb();
    return fmt::format(";{};2;{};{};{}", base + 8, rgb >> 16U, (rgb >> 8U) & 0xffU, rgb & 0xffU);
  }
  if (color.index() < 8) return fmt::format(";{}", base + color.index());
  if (color.index() < 16) return fmt::format(";{}", base + 60 + color.index() - 8);
  return fmt::format(";{};5;{}", base + 8, color.index());
}

}  // namespace

std::string sgr_sequence(Style style) {
  std::string sequence = "\x1b[0";
  for (const auto& [attribute, code] : kAttributeCodes) {
    if (style.has(attribute)) sequence += code;
  }
  return sequence + color_codes(style.fg, 30) + color_codes(style.bg, 40) + "m";
}

std::string link_sequence(std::string_view link) {
  return fmt::format("\x1b]8;;{}\x1b\\", link);
}

}  // namespace castdedup
