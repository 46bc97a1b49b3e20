#pragma once

#include <string>

#include "support/files.hpp"

namespace castdedup::testing {

struct Window {
  int width = 1280;
  bool dark = false;
  /// Whether the page itself may run scripts.
  bool scripts = false;
  /// From a web server on this machine, rather than as a file.
  bool served = false;
};

/// Opens a page of the scratch folder in Chromium, and runs `script` on it from outside. The script has the page's
/// `document` and `window`, `$(selector)`, `$$(selector)` and `css(selector)`, and answers with `say(...values)`.
/// Returns what it said, a line for each call, and any error of the page's own scripts or policy.
std::string in_chromium(const Scratch& scratch, const std::string& page, const std::string& script, Window window = {});

/// The same for steps that use the mouse and the keyboard. They have Playwright's `page`, `say`, the addresses of all
/// `requests`, and these to await: `see(() => script)`, `frames()` for the page to come to rest, and `copy()`, which
/// gives what the clipboard then holds.
std::string drive_chromium(const Scratch& scratch, const std::string& page, const std::string& steps,
                           Window window = {});

/// For a script: the least contrast, as WCAG defines it, of those elements that have text of their own.
constexpr std::string_view kLeastContrast = R"(
  const luminance = color => color.match(/\d+/g).slice(0, 3).map(value => value / 255)
      .map(value => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
      .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);
  const paper = part => getComputedStyle(part).backgroundColor.startsWith('rgba') ? paper(part.parentNode)
                                                                                  : getComputedStyle(part).backgroundColor;
  const leastContrast = parts => Math.min(...parts
      .filter(part => part.dataset.t || [...part.childNodes].some(child => child.data?.trim()))
      .map(part => luminance(getComputedStyle(part).color) / luminance(paper(part)))
      .map(ratio => Math.max(ratio, 1 / ratio)));
)";

RunResult run_pagefind(const Scratch& scratch, const std::string& arguments);

}  // namespace castdedup::testing
