#include "batch/batch.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <set>

#include "batch/failures.hpp"
#include "batch/file_kind.hpp"
#include "batch/receipts.hpp"
#include "batch/site_index.hpp"
#include "io/compressed_output.hpp"
#include "io/file_hash.hpp"
#include "io/output.hpp"
#include "quote/unwrap.hpp"
#include "render/json_reader.hpp"
#include "render/wording.hpp"

namespace castdedup {
namespace {

constexpr std::string_view kClash = "was made from another recording";

/// Everything but the recording's bytes that decides what an output holds.
std::uint64_t recipe_for(const Job& job, const BatchOptions& options) {
  const ReadOptions& read = options.work.read;
  const ConvertOptions& convert = options.work.convert;
  std::string recipe = fmt::format("{} {} dedup={} fullscreen={} timestamps={} size={} strict={} {}", CASTDEDUP_VERSION,
                                   name_of(options.format), convert.dedup, static_cast<int>(convert.fullscreen),
                                   options.render.timestamps, read.size ? to_string(*read.size) : "", read.strict,
                                   job.input.relative.native());
  if (!convert.superseded || options.render.superseded) recipe += fmt::format(" superseded={}", convert.superseded);
  if (options.unwraps) recipe += " unwrap";
  if (read.format != InputFormat::Cast) recipe += fmt::format(" input={}", name_of(read.format));
  if (const std::string timing = timing_file_for(job.input.path, read); !timing.empty())
    recipe += fmt::format(" timing={}", hash_of_file(timing));
  if (options.work.redact) recipe += " redact=" + options.work.redact->recipe();
  return XXH64(recipe.data(), recipe.size(), 0);
}

class Batch {
 public:
  Batch(std::span<const Job> jobs, const BatchOptions& options)
      : options_(options), receipts_(options.folder), real_folder_(std::filesystem::canonical(options.folder)) {
    for (const Job& job : jobs) recordings_.insert(path_from_folder(job.input.path));
  }

  /// `warning` tells of another recording's output that was replaced.
  FileReport run(const Job& job, const Converter& converter, std::string& warning) const {
    // Taken first: if the recording grows meanwhile, the receipt is stale and the next run catches up.
    const Origin origin{path_from_folder(job.input.path), fingerprint(job.input.path), recipe_for(job, options_)};
    const std::optional<Receipt> receipt = receipts_.read(job.output);
    if (receipt && receipt->origin && is_another_recording(*receipt->origin, origin)) {
      const std::string clash = fmt::format("{} {}, {}", (options_.folder / job.output).native(), kClash,
                                            (options_.folder / receipt->origin->path).lexically_normal().native());
      if (!options_.force) throw FileError(job.input.path, clash + "; choose another folder, or --force replaces it");
      warning = clash + "; --force lets " + job.input.path + " replace it";
    }
    if (receipt && !receipt->origin && receipt->made.stats.bytes_in != std::filesystem::file_size(job.input.path)) {
      warning = fmt::format("{} was made from another recording, or an earlier state of {}, and is replaced",
                            (options_.folder / job.output).native(), job.input.path);
    }
    const bool skips = !options_.force && receipt && receipts_.up_to_date(*receipt, origin);
    FileReport file = skips ? receipt->made : make_output(job, converter);
    if (!skips || receipt->origin != origin) receipts_.write(file, origin);
    if (skips) file.status = Status::Skipped;
    // A receipt has the relative name, which is the same on every machine.
    file.name = job.input.path;
    return file;
  }

  /// `report` has a file for each job.
  void write_index_page(std::span<const Job> jobs, const Report& report) const {
    const Failures failures(options_.folder);
    for (std::size_t index = 0; index < jobs.size(); ++index) {
      const std::string recording = path_from_folder(jobs[index].input.path);
      const std::string& error = report.files[index].error;
      error.empty() ? failures.forget(recording) : failures.add(recording, failure_to_publish(jobs[index], error));
    }
    write_site_index(options_.folder, receipts_);
  }

  const Receipts& receipts() const { return receipts_; }

 private:
  /// The page is the same wherever the recordings are, so it has no paths of this machine.
  FileReport failure_to_publish(const Job& job, std::string error) const {
    const FoundInput& input = job.input;
    if (error.find(kClash) != std::string::npos) error = input.path + ": another recording's page has its name";
    // A cause can quote the recording.
    if (options_.work.redact) error = input.path + ": the log of the run has the cause";
    if (error.starts_with(input.path)) error.replace(0, input.path.size(), input.relative);
    const std::optional<Receipt> receipt = receipts_.read(job.output);
    const bool has_page = receipt && (!receipt->origin || receipt->origin->path == path_from_folder(input.path));
    return {.name = input.relative, .output = has_page ? job.output : "", .error = error};
  }

  std::string path_from_folder(const std::string& path) const {
    std::error_code reported_when_opened;
    const std::filesystem::path whole = std::filesystem::absolute(path, reported_when_opened);
    // A link to a file is the same recording whatever it points to today.
    return (std::filesystem::weakly_canonical(whole.parent_path(), reported_when_opened) / whole.filename())
        .lexically_relative(real_folder_);
  }

  /// Not if it was only changed, moved or compressed, nor if this run gives the earlier one an output of its own.
  bool is_another_recording(const Origin& earlier, const Origin& origin) const {
    if (earlier.content == origin.content || recordings_.contains(earlier.path)) return false;
    std::error_code missing;
    return without_compression_suffix(earlier.path) != without_compression_suffix(origin.path) ||
           std::filesystem::exists(real_folder_ / earlier.path, missing);
  }

  FileReport make_output(const Job& job, const Converter& converter) const {
    const std::filesystem::path path = safe_to_write(options_.folder / job.output, job.input.path, options_.force);
    auto [document, damaged_lines] = converter(Input::open(job.input.path));
    require_sound(document, job.input.path);
    if (options_.unwraps) document = unwrapped(std::move(document));
    create_folder(path.parent_path());
    Output output(path);
    RenderOptions in_site = options_.render;
    in_site.page_path = job.output;
    // The document has the name without its secrets.
    in_site.recording_path = job.input.relative.parent_path() / document.source.name;
    render(output.stream(), document, options_.format, in_site);
    output.commit();
    return {.name = job.input.relative,
            .status = Status::Converted,
            .output = job.output,
            .title = document.source.title,
            .stats = stats_of(document, output.bytes_written(), damaged_lines),
            .overview = overview_of(document)};
  }

  const BatchOptions& options_;
  Receipts receipts_;
  std::filesystem::path real_folder_;
  /// This run's, as in an Origin.
  std::set<std::string> recordings_;
};

}  // namespace

Report convert_all(std::span<const Job> jobs, const BatchOptions& options, WorkObserver& observer) {
  const Batch batch(jobs, options);
  std::vector<FoundInput> inputs;
  for (const Job& job : jobs) inputs.push_back(job.input);
  std::vector<std::string> warnings(jobs.size());
  Report report = run_tasks(inputs, options.work, observer, [&](std::size_t index, const Converter& converter) {
    return std::vector{batch.run(jobs[index], converter, warnings[index])};
  });
  for (const std::string& warning : warnings) {
    if (!warning.empty()) observer.warned(warning);
  }
  const std::size_t done = report.files.size() - report.count(Status::Failed);
  if (const std::size_t all = options.work.redact ? batch.receipts().count() : 0; all > done) {
    observer.warned(fmt::format("{} has {} from other runs, or receipts of them, which this one has not redacted",
                                options.folder.native(), counted(all - done, "output")));
  }
  if (const auto search = options.folder / "pagefind";
      options.work.redact && report.count(Status::Converted) > 0 && std::filesystem::exists(search)) {
    observer.warned(search.native() +
                    " may hold text of earlier pages that is not redacted; delete it, and run Pagefind again");
  }
  if (options.format == Format::Html) batch.write_index_page(jobs, report);
  return report;
}

}  // namespace castdedup
