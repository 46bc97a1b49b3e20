#pragma once

#include <string>

#include "terminal/csi.hpp"
#include "text/line.hpp"

namespace castdedup {

/// What new text is written with.
struct Pen {
  Style style;
  std::string link;
  /// Concealed text was never shown, so it is written as blanks.
  bool concealed = false;

  /// Applies `CSI … m`.
  void select_graphic_rendition(const Csi& csi);
  Span write(std::string_view text) const { return {text, style, link}; }
  /// Erased cells take the background colour and nothing else.
  Style eraser() const { return {.bg = style.bg}; }

  bool operator==(const Pen&) const = default;
};

}  // namespace castdedup
