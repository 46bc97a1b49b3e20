#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "document/document.hpp"

namespace castdedup {

struct LineCounts {
  double raw = 0;
  double clean = 0;
};

/// The lines shown so far, at `steps + 1` even times from the start to the end. A document counts its raw lines
/// only at each clear and at the end, so between those the surplus over the clean lines grows evenly.
std::vector<LineCounts> lines_over_time(const Document& document, int steps);

/// Says what was removed from the document, or that nothing was.
std::string account_of(const Document& document);

/// The top of a page: the title, the main figures, a small chart of raw against clean lines, and the account.
/// `name` is what the recording is called here.
void write_header(std::ostream& out, const Document& document, const std::string& name);

}  // namespace castdedup
