// A browser takes what a monospaced font lacks from other fonts, at their widths, and reorders right-to-left text.
// Such characters get elements that hold them to the terminal's cells. A box is exact in any font, but the browser's
// find does not match across its edge, so wide letters are spaced out in place instead.
#pragma once

#include <string>

#include "text/line.hpp"

namespace castdedup {

class HtmlCells {
 public:
  struct Holder {
    std::string classes;
    int cells = 0;  ///< Where the classes do not give the width.
  };

  /// The elements would double the time that a long page takes to load. So its script puts in those after so many.
  static constexpr std::size_t kMostHeldAtOnce = 10'000;

  /// The span's text as markup, without its style.
  void append(std::string& html, const Span& span);
  /// The elements that have been put off since the last call, as a comment to end the parent of their text. Each is
  /// written `classes,cells,text<`, since whole markup would make the page slow to load.
  std::string take_put_off();

 private:
  void hold(std::string& html, const Holder& holder, std::string_view text);

  std::size_t held_ = 0;
  std::string put_off_;
};

/// The outlines of the symbols that are drawn rather than taken from a font.
std::string shapes_css();

}  // namespace castdedup
