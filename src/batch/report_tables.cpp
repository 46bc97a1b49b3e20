#include "batch/report_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "render/escape.hpp"
#include "render/wording.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr int kBarCells = 10;
constexpr std::size_t kMarkdownRows = 1000;

using Cells = std::array<std::string, 8>;
constexpr std::array kHeadings = {"Raw", "Clean", "Epochs", "Ratio", "In", "Out", "Duration", "Duplicates"};

/// In the order of kHeadings.
Cells cells_for(const Stats& stats) {
  return {with_thousands(stats.raw_lines), with_thousands(stats.clean_lines),
          with_thousands(stats.epochs),    fmt::format("{:.1f}x", stats.ratio()),
          byte_size(stats.bytes_in),       byte_size(stats.bytes_out),
          stats.duration_text(),           fmt::format("{:.1f}%", 100 * stats.duplicate_share())};
}

std::string bar_for(const Stats& stats, bool color) {
  const long full = std::lround(stats.duplicate_share() * kBarCells);
  return fmt::format("{}{:█<{}}{}{:░<{}}{}", color ? "\x1b[33m" : "", "", full, color ? "\x1b[0;2m" : "", "",
                     kBarCells - full, color ? "\x1b[0m" : "");
}

std::vector<const FileReport*> files_that(const Report& report, bool failed) {
  std::vector<const FileReport*> files;
  for (const FileReport& file : report.files) {
    if ((file.status == Status::Failed) == failed) files.push_back(&file);
  }
  return files;
}

template <typename Row>
void write_first_rows(std::ostream& out, const std::vector<const FileReport*>& files, Row row) {
  for (const FileReport* file : std::span(files).first(std::min(files.size(), kMarkdownRows))) out << row(*file);
  if (files.size() > kMarkdownRows) out << "\nAnd " << with_thousands(files.size() - kMarkdownRows) << " more.\n";
}

}  // namespace

void write_report_text(std::ostream& out, const Report& report, bool color) {
  const std::vector<const FileReport*> files = files_that(report, false);
  std::array<std::size_t, kHeadings.size()> widths{};
  const auto widen = [&](const auto& cells) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      widths[column] = std::max(widths[column], std::string_view(cells[column]).size());
    }
  };
  widen(kHeadings);
  widen(cells_for(report.total()));
  for (const FileReport* file : files) widen(cells_for(file->stats));

  // The name comes last, where a long one disturbs nothing.
  const auto write_row = [&](const auto& cells, std::string_view bar, std::string_view name) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      out << fmt::format("{:>{}}  ", cells[column], widths[column]);
    }
    out << fmt::format("{:{}}  {}\n", bar, kBarCells, printable(name));
  };
  write_row(kHeadings, "", "File");
  for (const FileReport* file : files) write_row(cells_for(file->stats), bar_for(file->stats, color), file->name);
  const std::size_t failed = report.count(Status::Failed);
  write_row(cells_for(report.total()), bar_for(report.total(), color),
            "total of " + counted(files.size(), "file") +
                (failed == 0 ? "" : "; " + with_thousands(failed) + " more failed"));
}

void write_report_csv(std::ostream& out, const Report& report) {
  out << kCsvReportStart
      << "rawLines,cleanLines,epochs,duplicateShare,compressionRatio,bytesIn,bytesOut,"
         "duration,damagedLines,error\n";
  for (const FileReport& file : report.files) {
    const Stats& stats = file.stats;
    const std::string figures = fmt::format("{},{},{},{:.4f},{:.4f},{},{},{},{}", stats.raw_lines, stats.clean_lines,
                                            stats.epochs, stats.duplicate_share(), stats.ratio(), stats.bytes_in,
                                            stats.bytes_out, stats.duration, stats.damaged_lines);
    out << fmt::format("{},{},{},{},{},{}\n", escape_csv(file.name), name_of(file.status), escape_csv(file.output),
                       escape_csv(file.title), file.status == Status::Failed ? ",,,,,,,," : figures,
                       escape_csv(file.error));
  }
}

void write_report_markdown(std::ostream& out, const Report& report) {
  const std::string head =
      fmt::format("| File | {} |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|\n", fmt::join(kHeadings, " | "));
  const auto row = [](std::string_view name, const Stats& stats) {
    return fmt::format("| {} | {} {} |\n", name, fmt::join(cells_for(stats), " | "), bar_for(stats, false));
  };
  out << kMarkdownReportStart << report.outcome() << "\n\n" << head << row("**Total**", report.total());
  if (const auto failures = files_that(report, true); !failures.empty()) {
    out << "\n### Failures\n\n";
    write_first_rows(out, failures, [](const FileReport& file) { return "- ❌ " + escape_markdown(file.error) + "\n"; });
  }
  if (const auto files = files_that(report, false); !files.empty()) {
    out << "\n<details><summary>" << counted(files.size(), "file") << "</summary>\n\n" << head;
    write_first_rows(out, files, [&](const FileReport& file) { return row(escape_markdown(file.name), file.stats); });
    out << "\n</details>\n";
  }
}

}  // namespace castdedup
