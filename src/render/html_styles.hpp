#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>

#include "document/document.hpp"

namespace castdedup {

/// A CSS class for each style in a document. Colours are worked out here and not by the browser, because a
/// recording without a theme is shown on light and on dark, and text made for one must stay legible on the other.
class HtmlStyles {
 public:
  explicit HtmlStyles(const Document& document);

  /// The class is `s` and this number.
  std::size_t number_of(Style style) const { return numbers_.at(style); }
  /// Also sets `--fg` and `--bg`, the terminal's own colours.
  std::string css() const;

 private:
  struct Order {
    bool operator()(const Style& a, const Style& b) const {
      return std::tuple(a.fg.code(), a.bg.code(), a.attributes) < std::tuple(b.fg.code(), b.bg.code(), b.attributes);
    }
  };

  void add(const Line& line);
  std::string css_for(const Theme& theme) const;

  std::optional<Theme> recorded_theme_;
  /// The background of most of the text, if a program painted its own.
  Color canvas_;
  std::map<Style, std::size_t, Order> numbers_;
};

}  // namespace castdedup
