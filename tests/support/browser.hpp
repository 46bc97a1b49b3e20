#pragma once

#include <string>

#include "support/files.hpp"

namespace castdedup::testing {

struct Window {
  int width = 1280;
  bool dark = false;
  /// Whether the page itself may run scripts.
  bool scripts = false;
};

/// Opens a page of the scratch folder in Chromium, and runs `script` on it from outside. The script has the page's
/// `document` and `window`, `$(selector)`, `$$(selector)` and `css(selector)`, and answers with `say(...values)`.
/// Returns what it said, a line for each call.
std::string in_chromium(const Scratch& scratch, const std::string& page, const std::string& script, Window window = {});

}  // namespace castdedup::testing
