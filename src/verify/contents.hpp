#pragma once

#include <algorithm>

#include "document/document.hpp"

namespace castdedup {

void for_each_superseded(const Document& document, const auto& visit) {
  for (const Superseded& entry : document.superseded) std::for_each(entry.lines.begin(), entry.lines.end(), visit);
}

/// Of `lines`, and then of `superseded`.
void for_each_line(const Document& document, const auto& visit) {
  std::for_each(document.lines.begin(), document.lines.end(), visit);
  for_each_superseded(document, visit);
}

}  // namespace castdedup
