// How a page names its sections: in the contents, and above each one's text.
#pragma once

#include <algorithm>
#include <ostream>
#include <span>

#include "document/document.hpp"

namespace castdedup {

/// The browser lays out a group at a time. With 5,000 sections ungrouped, a frame of scrolling takes 150 ms.
constexpr std::size_t kGroupSections = 50;

inline std::span<const Section> group_from(std::span<const Section> sections, std::size_t first) {
  return sections.subspan(first, std::min(kGroupSections, sections.size() - first));
}

void write_contents(std::ostream& out, const Document& document, std::span<const Section> sections);

/// Opens a `<details>` and writes its heading. Sections count from 1.
void open_section(std::ostream& out, const Section& section, std::size_t number);

}  // namespace castdedup
