#pragma once

#include <ostream>

#include "batch/report.hpp"

namespace castdedup {

/// A site's index: a row for each file, with a link if it has an output. It can be filtered and sorted, and offers a
/// search if Pagefind has indexed the site.
void write_report_html(std::ostream& out, const Report& report);

}  // namespace castdedup
