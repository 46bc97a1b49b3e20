// A report for people and spreadsheets.
#pragma once

#include <ostream>

#include "batch/report.hpp"

namespace castdedup {

constexpr std::string_view kCsvReportStart = "name,status,output,title,";
constexpr std::string_view kMarkdownReportStart = "## castdedup: ";

/// Aligned columns for a terminal, with a bar for each file's duplicate share.
void write_report_text(std::ostream& out, const Report& report, bool color);

/// One row for each file and no total, so that a column can be summed.
void write_report_csv(std::ostream& out, const Report& report);

/// For a CI job summary: the total and the failures first. Long lists are cut, as GitHub drops a summary over 1 MiB.
void write_report_markdown(std::ostream& out, const Report& report);

}  // namespace castdedup
