#include "commands/scan_command.hpp"

#include "cli/input_search.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/work_log.hpp"
#include "io/output.hpp"
#include "render/finding_list.hpp"

namespace castdedup {

int run_scan(const ScanArguments& arguments) {
  const Rules rules = arguments.secrets.rules();
  const std::vector<FoundInput> inputs = search_inputs(arguments.paths, arguments.read);
  std::vector<std::vector<SecretFinding>> findings(inputs.size());
  const bool has_spare_cores = inputs.size() < arguments.workers;
  const Report failures = [&] {
    WorkLog log(WorkLog::Mention::FailuresOnly);
    return read_each(inputs, {.read = arguments.read, .workers = arguments.workers}, log,
                     [&](std::size_t index, CastReader& reader) {
                       findings[index] = scan(reader, rules, has_spare_cores).findings;
                     });
  }();

  Output output("-");
  std::size_t count = 0;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    (arguments.json ? write_finding_json : write_finding_lines)(output.stream(), inputs[index].path, findings[index]);
    count += findings[index].size();
  }
  output.commit();
  log_summary(counted(count, "secret") + " in " + counted(inputs.size() - failures.files.size(), "recording"));
  if (!failures.files.empty()) return kTrouble;
  return count > 0 ? kFinding : kDone;
}

}  // namespace castdedup
