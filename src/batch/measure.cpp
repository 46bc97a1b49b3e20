#include "batch/measure.hpp"

#include <atomic>

#include "batch/file_kind.hpp"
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

FileReport measured(const std::string& name, const Converted& converted, std::uint64_t bytes_out) {
  return {.name = name,
          .status = Status::Measured,
          .title = converted.document.source.title,
          .stats = stats_of(converted.document, bytes_out, converted.damaged_lines),
          .overview = overview_of(converted.document)};
}

std::vector<FileReport> measure(const std::string& path, InputFormat format, const Converter& converter) {
  Input input = Input::open(path);
  const std::string name = input.name();
  for (const std::string_view start : {kCsvReportStart, kMarkdownReportStart}) {
    if (format == InputFormat::Cast && input.start(start.size()) == start)
      throw FileError(name, "only a JSON report can be read back; write one with --report FILE.json");
  }
  const InputKind kind = kind_of(input, format);
  if (kind == InputKind::Report) return parse_report_json(input.read_all(), name).files;
  if (kind == InputKind::Document) {
    const Converted stored{read_json(input)};
    return {measured(name, stored, input.stored_bytes_read())};
  }
  const Converted converted = converter(std::move(input));
  return {measured(name, converted, json_bytes(converted.document))};
}

}  // namespace

Measurement measure_all(std::span<const FoundInput> inputs, const WorkOptions& options, WorkObserver& observer) {
  std::atomic<std::size_t> readable = 0;
  Report report = run_tasks(inputs, options, observer, [&](std::size_t index, const Converter& converter) {
    std::vector<FileReport> files = measure(inputs[index].path, options.read.format, converter);
    ++readable;
    return files;
  });
  return {std::move(report), inputs.size() - readable};
}

}  // namespace castdedup
