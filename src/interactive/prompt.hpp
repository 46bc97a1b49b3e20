#pragma once

#include <string>

#include "interactive/page.hpp"

namespace castdedup {

/// A line of text being typed.
struct Prompt {
  enum class State { Editing, Accepted, Cancelled };

  std::string label;
  std::string text;

  State press(const Key& key);
  /// Adds the prompt as the view's last row, with the cursor in it.
  void draw(View& view, int cols) const;
};

/// Any text as a row in inverse video, as wide as the window.
Line banner(std::string_view text, int cols);

}  // namespace castdedup
