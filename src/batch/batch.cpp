#include "batch/batch.hpp"

#include <fmt/core.h>

#include "batch/receipts.hpp"
#include "io/output.hpp"

namespace castdedup {
namespace {

/// Everything but the recording's bytes that decides what an output holds.
std::string recipe_for(const Job& job, const BatchOptions& options) {
  const ReadOptions& read = options.work.read;
  const ConvertOptions& convert = options.work.convert;
  return fmt::format("{} {} dedup={} fullscreen={} timestamps={} size={} strict={} {}", CASTDEDUP_VERSION,
                     name_of(options.format), convert.dedup, static_cast<int>(convert.fullscreen),
                     options.render.timestamps, read.size ? to_string(*read.size) : "", read.strict,
                     job.input.relative.native());
}

FileReport make_output(const Job& job, const BatchOptions& options, const Converter& converter) {
  const std::filesystem::path path = options.folder / job.output;
  refuse_same_file(job.input.path, path);
  const auto [document, damaged_lines] = converter(Input::open(job.input.path));
  create_folder(path.parent_path());
  Output output(path);
  render(output.stream(), document, options.format, options.render);
  output.commit();
  return {.name = job.input.relative,
          .status = Status::Converted,
          .output = job.output,
          .title = document.source.title,
          .stats = stats_of(document, output.bytes_written(), damaged_lines)};
}

FileReport run_job(const Job& job, const BatchOptions& options, const Receipts& receipts, const Converter& converter) {
  // Taken first: if the recording grows meanwhile, the receipt is stale and the next run catches up.
  const std::uint64_t source = fingerprint(job.input.path, recipe_for(job, options));
  std::optional<FileReport> file = options.force ? std::nullopt : receipts.up_to_date(job.output, source);
  if (file) {
    file->status = Status::Skipped;
  } else {
    file = make_output(job, options, converter);
    receipts.write(*file, source);
  }
  // A receipt has the relative name, which is the same on every machine.
  file->name = job.input.path;
  return *file;
}

}  // namespace

Report convert_all(std::span<const Job> jobs, const BatchOptions& options, WorkObserver& observer) {
  const Receipts receipts(options.folder);
  std::vector<FoundInput> inputs;
  for (const Job& job : jobs) inputs.push_back(job.input);
  Report report = run_tasks(inputs, options.work, observer, [&](std::size_t index, const Converter& converter) {
    return std::vector{run_job(jobs[index], options, receipts, converter)};
  });
  if (options.format == Format::Html) receipts.write_index_page();
  return report;
}

}  // namespace castdedup
