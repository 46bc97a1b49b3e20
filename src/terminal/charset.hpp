#pragma once

#include <array>
#include <string_view>

namespace castdedup {

enum class Charset { Ascii, LineDrawing };

/// What an ASCII character shows as in the DEC line-drawing set.
inline std::string_view line_drawing_glyph(std::string_view ascii) {
  static constexpr std::array<std::string_view, 32> kFromUnderscore = {
      " ", "◆", "▒", "␉", "␌", "␍", "␊", "°", "±", "␤", "␋", "┘", "┐", "┌", "└", "┼",
      "⎺", "⎻", "─", "⎼", "⎽", "├", "┤", "┴", "┬", "│", "≤", "≥", "π", "≠", "£", "·"};
  return ascii.front() < '_' ? ascii : kFromUnderscore[static_cast<std::size_t>(ascii.front() - '_')];
}

}  // namespace castdedup
