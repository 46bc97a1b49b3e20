#include "commands/batch_command.hpp"

#include <algorithm>

#include "batch/batch.hpp"
#include "batch/file_kind.hpp"
#include "cli/input_search.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/report_file.hpp"
#include "cli/work_log.hpp"

namespace castdedup {
namespace fs = std::filesystem;
namespace {

fs::path path_within(const fs::path& folder, const fs::path& path) {
  std::error_code reported_when_opened;
  return fs::relative(fs::absolute(path), fs::absolute(folder), reported_when_opened);
}

void refuse_report_on_output(const BatchArguments& arguments, const std::vector<Job>& jobs) {
  if (arguments.report.empty()) return;
  const fs::path report = path_within(arguments.folder, arguments.report);
  for (const Job& job : jobs) {
    if (!job.output.empty() && job.output == report) {
      throw UsageError("--report: " + arguments.report + " is the output of " + job.input.path);
    }
  }
}

/// It would be taken for a stored document, and give yet another at each run.
bool is_own_document(const FoundInput& input, const BatchOptions& options) {
  if (options.format != Format::Json) return false;
  const fs::path within = path_within(options.folder, input.path);
  return !within.empty() && *within.begin() != ".." && evident_kind_of_file(input.path) == InputKind::Document;
}

}  // namespace

int run_batch(const BatchArguments& arguments) {
  if (arguments.folder.empty() || arguments.folder == "-" ||
      std::count(arguments.paths.begin(), arguments.paths.end(), "-") > 0) {
    throw UsageError("batch reads files and writes a folder; for a pipe, use castdedup -");
  }
  const Conversion& conversion = arguments.conversion;
  const BatchOptions options{.folder = arguments.folder,
                             .format = conversion.format.value_or(Format::Json),
                             .render = conversion.render,
                             .work = {conversion.read, conversion.convert, arguments.workers,
                                      verbosity() == Verbosity::Verbose, conversion.secrets.rules_to_redact()},
                             .force = arguments.force,
                             .unwraps = conversion.unwraps};

  std::vector<FoundInput> inputs = search_inputs(arguments.paths, conversion.read, InFolders::RecordingsElseDocuments);
  std::erase_if(inputs, [&](const FoundInput& input) { return is_own_document(input, options); });
  std::vector<Job> jobs = plan_outputs(inputs, options.folder, options.format);
  refuse_report_on_output(arguments, jobs);
  // What could not be searched may hold files of any shard, so it fails them all.
  std::erase_if(jobs,
                [&](const Job& job) { return job.input.error.empty() && !arguments.shard.holds(job.input.relative); });

  ReportFile report_file(arguments.report, inputs, arguments.force);
  WorkLog log(WorkLog::Mention::EveryFile);
  const Report report = convert_all(jobs, options, log);
  report_file.write(report);
  const Stats total = report.total();
  log_summary(report.outcome() + "; " + reduction(total.raw_lines, total.clean_lines, total.epochs));
  if (options.work.redact) log_summary(secrets_masked(total.redactions));
  return report.count(Status::Failed) == 0 ? kDone : kInputFailed;
}

}  // namespace castdedup
