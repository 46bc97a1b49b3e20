#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "batch/report.hpp"

namespace castdedup {

void write_report_json(std::ostream& out, const Report& report);

/// Throws FileError, naming `file`, if the text is no report or one of a newer version.
Report parse_report_json(std::string_view text, const std::string& file);

}  // namespace castdedup
