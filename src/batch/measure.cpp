#include "batch/measure.hpp"

#include <atomic>
#include <fstream>
#include <iostream>
#include <iterator>

#include "batch/file_kind.hpp"
#include "batch/report_json.hpp"
#include "batch/report_tables.hpp"
#include "io/output.hpp"
#include "render/json_reader.hpp"
#include "render/json_writer.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kStartBytes = 4096;
// Enough for a whole compressed block.
constexpr std::size_t kStoredStartBytes = std::size_t{256} << 10U;

/// Opens an input twice: to see what it is, then to read it. A pipe cannot be read twice, so its bytes are kept.
std::pair<Input, Input> open_twice(const std::string& path) {
  if (path != "-" && !std::filesystem::is_other(path)) return {Input::open(path), Input::open(path)};
  const std::string name = path == "-" ? "standard input" : path;
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  if (!file) throw FileError::from_errno(name, "open");
  std::string bytes(std::istreambuf_iterator<char>(path == "-" ? std::cin : file), {});
  Input probe = Input::from_bytes(name, bytes.substr(0, kStoredStartBytes));
  return {std::move(probe), Input::from_bytes(name, std::move(bytes))};
}

std::string start_of(Input& input) {
  std::string start(kStartBytes, '\0');
  std::size_t size = 0;
  while (size < start.size()) {
    const std::size_t count = input.read(std::span(start).subspan(size));
    if (count == 0) break;
    size += count;
  }
  return start.substr(0, size);
}

std::uint64_t json_bytes(const Document& document) {
  Output nowhere("/dev/null");
  write_json(nowhere.stream(), document);
  return nowhere.bytes_written();
}

std::vector<FileReport> measure(const std::string& path, const Converter& converter) {
  auto [probe, input] = open_twice(path);
  const std::string name = input.name();
  const std::uint64_t stored_size = input.stored_size().value_or(0);
  const std::string start = start_of(probe);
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
           .stats = stats_of(document, bytes_out, damaged_lines)}};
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
