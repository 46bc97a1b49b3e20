#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <utility>

#include "document/document.hpp"

namespace castdedup {

/// A CSS class for each style in a document. Colours are worked out here and not by the browser, because a
/// recording without a theme is shown on light and on dark, and text made for one must stay legible on the other.
class HtmlStyles {
 public:
  explicit HtmlStyles(const Document& document);

  /// The class is `s` and this number.
  std::size_t number_of(const Span& span) const;
  /// Also sets `--fg` and `--bg`, the terminal's own colours.
  std::string css() const;

 private:
  /// A style, and whether it paints a picture rather than text.
  using Use = std::pair<Style, bool>;
  struct Order {
    static auto key(const Use& use) {
      return std::tuple(use.first.fg.code(), use.first.bg.code(), use.first.attributes, use.second);
    }
    bool operator()(const Use& a, const Use& b) const { return key(a) < key(b); }
  };

  void add(const Line& line);
  std::string css_for(const Theme& theme) const;

  std::optional<Theme> recorded_theme_;
  /// The background of most of the text, if a program painted its own.
  Color canvas_;
  std::map<Use, std::size_t, Order> numbers_;
};

}  // namespace castdedup
