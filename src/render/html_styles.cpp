#include "render/html_styles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

// WCAG's level AA.
constexpr double kLegibleContrast = 4.5;
constexpr double kFaintShare = 0.38;
constexpr Color kBlack = Color::rgb(0x000000);
constexpr Color kWhite = Color::rgb(0xffffff);

Theme make_theme(std::uint32_t fg, std::uint32_t bg, const std::array<std::uint32_t, 16>& palette) {
  Theme theme{Color::rgb(fg), Color::rgb(bg), {}};
  for (const std::uint32_t color : palette) theme.palette.push_back(Color::rgb(color));
  return theme;
}

Theme light_theme() {
  return make_theme(0x1f2328, 0xffffff,
                    {0x1f2328, 0xc4262e, 0x17803a, 0x946800, 0x1560cf, 0x9038c2, 0x0e7c88, 0xc4c9d0, 0x66707b, 0xdc3d43,
                     0x219447, 0xab7a00, 0x3379e3, 0xa755d6, 0x1793a0, 0xffffff});
}

Theme dark_theme() {
  return make_theme(0xd9dfe7, 0x14181e,
                    {0x22272f, 0xf2747a, 0x6cc880, 0xe0b957, 0x6aa9f7, 0xc891f0, 0x57c7d1, 0xc4c9d0, 0x7b8592, 0xff979b,
                     0x8fe0a0, 0xf2d27f, 0x93c2ff, 0xdcb2fa, 0x84dfe6, 0xffffff});
}

/// The true colour of a palette entry: the theme's 16, then xterm's cube and greys.
Color resolve(Color color, Color if_default, const Theme& theme) {
  if (color.is_default()) return if_default;
  if (color.is_rgb()) return color;
  const auto index = static_cast<std::uint32_t>(color.index());
  if (index < 16) return theme.palette.at(index % theme.palette.size());
  if (index >= 232) return Color::rgb((8 + 10 * (index - 232)) * 0x010101);
  const auto level = [](std::uint32_t step) { return step == 0 ? 0 : 55 + 40 * step; };
  const std::uint32_t cube = index - 16;
  return Color::rgb(level(cube / 36) << 16U | level(cube / 6 % 6) << 8U | level(cube % 6));
}

double channel(Color color, unsigned shift) {
  return color.rrggbb() >> shift & 0xffU;
}

Color mix(Color from, Color to, double share) {
  std::uint32_t mixed = 0;
  for (const unsigned shift : {16U, 8U, 0U}) {
    mixed |= static_cast<std::uint32_t>(std::lround(std::lerp(channel(from, shift), channel(to, shift), share)))
             << shift;
  }
  return Color::rgb(mixed);
}

double contrast(Color a, Color b) {
  const auto luminance = [](Color color) {
    const auto linear = [&](unsigned shift) {
      const double level = channel(color, shift) / 255;
      return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.05 + 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
  };
  const double ratio = luminance(a) / luminance(b);
  return std::max(ratio, 1 / ratio);
}

bool is_light(Color color) {
  return contrast(kBlack, color) > contrast(kWhite, color);
}

/// Darkens or lightens text until it has the wanted contrast, or all that can be had.
Color with_contrast(Color fg, Color bg, double wanted) {
  constexpr int kShades = 25;
  const Color far_end = is_light(bg) ? kBlack : kWhite;
  for (int step = 0; step < kShades; ++step) {
    const Color mixed = mix(fg, far_end, static_cast<double>(step) / kShades);
    if (contrast(mixed, bg) >= wanted) return mixed;
  }
  return far_end;
}

/// Most programs assume a dark terminal, so on a light one their brightest text, which was meant to stand out most,
/// goes furthest.
Color legible(Color fg, Color bg) {
  const double brightness = is_light(bg) ? std::max(0.0, 3 - contrast(fg, bg)) : 0;
  return with_contrast(fg, bg, kLegibleContrast + 2.5 * brightness);
}

/// The terminal's colours, two backgrounds that mark a line, and two greys that are legible on all three.
std::string variables_for(const Theme& theme) {
  const Color tint = mix(theme.bg, Color::rgb(0x888888), 0.08);
  const Color mark = mix(theme.bg, Color::rgb(0xf5b900), 0.2);
  const auto grey = [&](double share, double wanted, Color marked) {
    return with_contrast(with_contrast(mix(theme.fg, theme.bg, share), marked, wanted), theme.bg, wanted).hex();
  };
  return fmt::format(":root{{--fg:{};--bg:{};--tint:{};--mark:{};--dim:{};--dimmer:{}}}\n", theme.fg.hex(),
                     theme.bg.hex(), tint.hex(), mark.hex(), grey(0.2, kLegibleContrast + 1, mark),
                     grey(0.6, kLegibleContrast, tint));
}

/// The same in every theme.
bool is_fixed(Color color) {
  return color.is_rgb() || (color.is_palette() && color.index() >= 16);
}

Color canvas_of(const Document& document) {
  std::map<std::uint32_t, std::size_t> bytes_on;
  std::size_t bytes = 0;
  for (const Line& line : document.lines) {
    bytes += line.text().size();
    for (const Span& span : line.spans()) bytes_on[span.style.bg.code()] += span.text.size();
  }
  for (const auto& [code, count] : bytes_on) {
    if (count > bytes / 2) return Color::from_code(code);
  }
  return {};
}

/// Lines lose their trailing blanks, so on any other background such text would be ragged stripes.
Theme theme_on(Color canvas) {
  const Color bg = resolve(canvas, {}, {});
  Theme theme = is_light(bg) ? light_theme() : dark_theme();
  theme.bg = bg;
  return theme;
}

/// Powerline's separators, and blocks on a background of their own, must match the colours beside them.
bool is_picture(const Span& span) {
  for (std::string_view rest = span.text; !rest.empty();) {
    const char32_t character = take_character(rest);
    const bool is_separator = character >= 0xe0b0 && character <= 0xe0bf;
    const bool is_block = character >= U'▀' && character <= U'▟' && !span.style.bg.is_default();
    if (character != ' ' && !is_separator && !is_block) return false;
  }
  return true;
}

std::string declarations(Style style, const Theme& theme, bool as_recorded) {
  Color fg = resolve(style.fg, theme.fg, theme);
  Color bg = resolve(style.bg, theme.bg, theme);
  if (style.has(Attribute::Inverse)) std::swap(fg, bg);
  if (style.has(Attribute::Faint)) fg = mix(fg, bg, kFaintShare);
  if (!as_recorded && !(is_fixed(style.fg) && is_fixed(style.bg))) fg = legible(fg, bg);

  std::string css = "color:" + fg.hex();
  if (!style.bg.is_default() || style.has(Attribute::Inverse)) css += ";padding:1px 0;background:" + bg.hex();
  if (style.has(Attribute::Bold)) css += ";font-weight:700";
  if (style.has(Attribute::Italic)) css += ";font-style:italic";
  const std::string lines = std::string(style.has(Attribute::Underline) ? " underline" : "") +
                            (style.has(Attribute::Strikethrough) ? " line-through" : "");
  return lines.empty() ? css : css + ";text-decoration:" + lines;
}

}  // namespace

HtmlStyles::HtmlStyles(const Document& document)
    : recorded_theme_(document.source.theme), canvas_(canvas_of(document)) {
  for (const Line& line : document.lines) add(line);
  for (const Superseded& entry : document.superseded) {
    for (const Line& line : entry.lines) add(line);
  }
  for (const Section& section : document.sections) {
    if (!section.snapshot) continue;
    for (const Line& line : section.snapshot->lines) add(line);
  }
}

std::size_t HtmlStyles::number_of(const Span& span) const {
  return numbers_.at({span.style, is_picture(span)});
}

std::string HtmlStyles::css() const {
  if (recorded_theme_) return css_for(*recorded_theme_);
  if (is_fixed(canvas_)) return css_for(theme_on(canvas_));
  return css_for(light_theme()) + "@media (prefers-color-scheme:dark){\n" + css_for(dark_theme()) + "}\n";
}

void HtmlStyles::add(const Line& line) {
  for (const Span& span : line.spans()) {
    if (span.style != Style{}) numbers_.try_emplace({span.style, is_picture(span)}, numbers_.size());
  }
}

std::string HtmlStyles::css_for(const Theme& theme) const {
  std::string css = variables_for(theme);
  for (const auto& [use, number] : numbers_) {
    css += fmt::format(".s{}{{{}}}\n", number, declarations(use.first, theme, use.second || recorded_theme_));
  }
  return css;
}

}  // namespace castdedup
