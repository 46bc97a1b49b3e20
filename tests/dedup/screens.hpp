// What the stories of fullscreen programs share.
#pragma once

#include <fmt/core.h>

#include "support/programs.hpp"

namespace castdedup::testing {

constexpr std::string_view kEnter = "\x1b[?1049h";
constexpr std::string_view kLeave = "\x1b[?1049l";

inline Recording fullscreen(int rows, int cols = 40) {
  return Recording(cols, rows).print(kEnter);
}

/// Five numbered rows, and any more beneath them.
inline Rows window(int first, const Rows& beneath = {}) {
  Rows rows;
  for (int number = first; number < first + 5; ++number) rows.push_back(fmt::format("line of the text {}", number));
  rows.insert(rows.end(), beneath.begin(), beneath.end());
  return rows;
}

inline std::string lines(int first, int last) {
  return numbered("line of the text", first, last);
}

}  // namespace castdedup::testing
