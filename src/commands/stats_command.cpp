#include "commands/stats_command.hpp"

#include <set>

#include "batch/measure.hpp"
#include "batch/report_json.hpp"
#include "batch/report_tables.hpp"
#include "cli/input_search.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/report_file.hpp"
#include "cli/work_log.hpp"

namespace castdedup {
namespace {

Measurement measure(const std::vector<FoundInput>& inputs, const StatsArguments& arguments) {
  WorkLog log(WorkLog::Mention::FailuresOnly);
  return measure_all(
      inputs, {.read = arguments.read, .workers = arguments.workers, .explain = verbosity() == Verbosity::Verbose},
      log);
}

/// Reports of overlapping runs would inflate the total unnoticed.
void warn_of_repeats(const Report& report) {
  std::set<std::string_view> names;
  for (const FileReport& file : report.files) names.insert(file.name);
  const std::size_t repeats = report.files.size() - names.size();
  if (repeats > 0) log_warning("the total includes " + counted(repeats, "repeated file") + "; do the reports overlap?");
}

}  // namespace

int run_stats(const StatsArguments& arguments) {
  const std::vector<FoundInput> inputs = search_inputs(arguments.paths, arguments.read);
  ReportFile report_file(arguments.report, inputs, arguments.force);
  const auto [report, unreadable] = measure(inputs, arguments);
  warn_of_repeats(report);
  report_file.write(report);
  if (descriptor_named(arguments.report) != STDOUT_FILENO) {
    Output output("-");
    if (arguments.json) {
      write_report_json(output.stream(), report);
    } else {
      write_report_text(output.stream(), report, wants_color());
    }
    output.commit();
  }
  return unreadable == 0 ? kDone : kInputFailed;
}

}  // namespace castdedup
