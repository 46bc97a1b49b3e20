#include "batch/measure.hpp"

#include <atomic>

#include "batch/file_kind.hpp"
#include "batch/probe.hpp"
#include "batch/report_json.hpp"
#include "batch/report_tables.hpp"
#include "io/output.hpp"
#include "render/json_reader.hpp"
#include "render/json_writer.hpp"

namespace castdedup {
namespace {

std::uint64_t json_bytes(const Document& document) {
  Output nowhere("/dev/null");
  write_json(nowhere.stream(), document);
  return nowhere.bytes_written();
}

std::vector<FileReport> measure(const std::string& path, const Converter& converter) {
  auto [start, input] = open_probed(path);
  const std::string name = input.name();
  const std::uint64_t stored_size = input.stored_size().value_or(0);

  if (start.starts_with(kCsvReportStart) || start.starts_with(kMarkdownReportStart)) {
    throw FileError(name, "only a JSON report can be read back; write one with --report FILE.json");
  }
  const InputKind kind = kind_of(start);
  if (kind == InputKind::Report) return parse_report_json(input.read_all(), name).files;
  const auto [document, damaged_lines] =
      kind == InputKind::Document ? Converted{read_json(std::move(input))} : converter(std::move(input));
  const std::uint64_t bytes_out = kind == InputKind::Document ? stored_size : json_bytes(document);
  return {{.name = name,
           .status = Status::Measured,
           .title = document.source.title,
           .stats = stats_of(document, bytes_out, damaged_lines),
           .overview = overview_of(document)}};
}

}  // namespace

Measurement measure_all(std::span<const FoundInput> inputs, const WorkOptions& options, WorkObserver& observer) {
  std::atomic<std::size_t> readable = 0;
  Report report = run_tasks(inputs, options, observer, [&](std::size_t index, const Converter& converter) {
    std::vector<FileReport> files = measure(inputs[index].path, converter);
    ++readable;
    return files;
  });
  return {std::move(report), inputs.size() - readable};
}

}  // namespace castdedup
