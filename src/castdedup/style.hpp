#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace castdedup {

/// The terminal's default, a palette index, or a true colour.
class Color {
 public:
  constexpr Color() = default;
  static constexpr Color palette(std::uint8_t index) { return Color(kFirstPalette + index); }
  static constexpr Color rgb(std::uint32_t rrggbb) { return Color(kFirstRgb + (rrggbb & 0xffffff)); }
  /// Reads `#rrggbb`.
  static std::optional<Color> from_hex(std::string_view text);

  constexpr bool is_default() const { return code_ == 0; }
  constexpr bool is_palette() const { return code_ >= kFirstPalette && code_ < kFirstRgb; }
  constexpr bool is_rgb() const { return code_ >= kFirstRgb; }
  constexpr int index() const { return static_cast<int>(code_ - kFirstPalette); }
  constexpr std::uint32_t rrggbb() const { return (code_ - kFirstRgb) & 0xffffff; }
  /// `#rrggbb`, for a true colour.
  std::string hex() const;

  /// The colour as one number, small for the common ones.
  constexpr std::uint32_t code() const { return code_; }
  static constexpr Color from_code(std::uint32_t code) { return Color(code); }

  bool operator==(const Color&) const = default;

 private:
  static constexpr std::uint32_t kFirstPalette = 1;
  static constexpr std::uint32_t kFirstRgb = kFirstPalette + 256;

  constexpr explicit Color(std::uint32_t code) : code_(code) {}

  std::uint32_t code_ = 0;
};

enum class Attribute : std::uint8_t { Bold, Faint, Italic, Underline, Strikethrough, Blink, Inverse };

struct Style {
  Color fg;
  Color bg;
  /// Wider than it need be: without padding, a style is passed in registers.
  std::uint32_t attributes = 0;

  constexpr bool has(Attribute attribute) const { return (attributes & bit(attribute)) != 0; }
  constexpr void set(Attribute attribute, bool on = true) {
    attributes = on ? attributes | bit(attribute) : attributes & ~bit(attribute);
  }

  bool operator==(const Style&) const = default;

 private:
  static constexpr unsigned bit(Attribute attribute) { return 1U << static_cast<unsigned>(attribute); }
};

/// The colours of the terminal that was recorded. All are true colours; the palette has 8 or 16.
struct Theme {
  Color fg;
  Color bg;
  std::vector<Color> palette;

  bool operator==(const Theme&) const = default;
};

}  // namespace castdedup
