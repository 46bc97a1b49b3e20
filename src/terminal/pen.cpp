#include "terminal/pen.hpp"

#include <algorithm>

namespace castdedup {
namespace {

constexpr int kTrueColor = 2;
constexpr int kPaletteColor = 5;

std::uint8_t to_byte(int value) {
  return static_cast<std::uint8_t>(std::min(value, 255));
}

/// Reads the colour after a 38, 48 or 58 at `index`, and leaves `index` on its last parameter. One of an unknown kind
/// gives the `old` colour.
Color read_color(const Csi& csi, std::size_t& index, Color old) {
  const int mode = csi[++index];
  if (mode == kPaletteColor) return Color::palette(to_byte(csi[++index]));
  if (mode != kTrueColor) return old;
  const bool has_color_space = csi.is_subparameter(index) && csi.is_subparameter(index + 4);
  if (has_color_space) ++index;
  std::uint32_t rrggbb = 0;
  for (int channel = 0; channel < 3; ++channel) rrggbb = rrggbb << 8U | to_byte(csi[++index]);
  return Color::rgb(rrggbb);
}

void apply_basic_color(Style& style, int code) {
  const auto normal = to_byte(code % 10);
  if (normal >= 8) return;
  switch (code / 10) {
    case 3: style.fg = Color::palette(normal); break;
    case 4: style.bg = Color::palette(normal); break;
    case 9: style.fg = Color::palette(normal + 8); break;
    case 10: style.bg = Color::palette(normal + 8); break;
    default: break;
  }
}

}  // namespace

void Pen::select_graphic_rendition(const Csi& csi) {
  using enum Attribute;
  for (std::size_t i = 0; i < csi.count; ++i) {
    if (csi.is_subparameter(i)) continue;
    switch (const int code = csi[i]) {
      case 0:
        style = {};
        concealed = false;
        break;
      case 1: style.set(Bold); break;
      case 2: style.set(Faint); break;
      case 3: style.set(Italic); break;
      case 4: style.set(Underline, !csi.is_subparameter(i + 1) || csi[i + 1] != 0); break;
      case 5:
      case 6: style.set(Blink); break;
      case 7: style.set(Inverse); break;
      case 8: concealed = true; break;
      case 9: style.set(Strikethrough); break;
      case 21: style.set(Underline); break;
      case 22:
        style.set(Bold, false);
        style.set(Faint, false);
        break;
      case 23: style.set(Italic, false); break;
      case 24: style.set(Underline, false); break;
      case 25: style.set(Blink, false); break;
      case 27: style.set(Inverse, false); break;
      case 28: concealed = false; break;
      case 29: style.set(Strikethrough, false); break;
      case 38: style.fg = read_color(csi, i, style.fg); break;
      case 39: style.fg = {}; break;
      case 48: style.bg = read_color(csi, i, style.bg); break;
      case 49: style.bg = {}; break;
      case 58: read_color(csi, i, {}); break;
      default: apply_basic_color(style, code);
    }
  }
}

}  // namespace castdedup
