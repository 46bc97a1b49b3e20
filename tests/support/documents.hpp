// Documents made by hand, so that tests of the formats do not depend on what dedup decides.
#pragma once

#include <initializer_list>
#include <string>

#include "render/format.hpp"

namespace castdedup::testing {

Line styled_line(std::initializer_list<Span> spans, Time shown = {});

/// Appends a section of plain lines, one a second.
void add_section(Document& document, const std::string& label, const std::vector<std::string>& lines);

/// One section of these lines.
Document document_of(const std::vector<Line>& lines);

std::string rendered(const Document& document, Format format, const RenderOptions& options = {});

}  // namespace castdedup::testing
