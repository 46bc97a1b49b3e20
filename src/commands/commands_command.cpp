#include "commands/commands_command.hpp"

#include <algorithm>
#include <iterator>

#include "cli/input_search.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/work_log.hpp"
#include "io/output.hpp"
#include "render/command_list.hpp"

namespace castdedup {

int run_commands(const CommandsArguments& arguments) {
  const std::vector<FoundInput> inputs =
      search_inputs(arguments.paths, arguments.read, InFolders::RecordingsAndDocuments);
  std::vector<std::vector<ListedCommand>> lists(inputs.size());
  const Report failures = [&] {
    WorkLog log(WorkLog::Mention::FailuresOnly);
    return run_tasks(
        inputs, {.read = arguments.read, .workers = arguments.workers, .explain = verbosity() == Verbosity::Verbose},
        log, [&](std::size_t index, const Converter& converter) {
          const std::string& path = inputs[index].path;
          lists[index] = list_commands(path, converter(Input::open(path)).document);
          return std::vector<FileReport>();
        });
  }();

  std::vector<ListedCommand> commands;
  for (auto& list : lists) std::ranges::move(list, std::back_inserter(commands));
  if (arguments.only_failed) {
    if (!commands.empty() &&
        std::ranges::none_of(commands, [](const ListedCommand& each) { return each.command.exit_code.has_value(); }))
      log_warning("no exit codes were recorded; they need a shell that marks its prompts (OSC 133)");
    std::erase_if(commands, [](const ListedCommand& each) { return each.command.exit_code.value_or(0) == 0; });
  }
  Output output("-");
  (arguments.json ? write_command_json : write_command_table)(output.stream(), commands);
  output.commit();
  return failures.files.empty() ? kDone : kInputFailed;
}

}  // namespace castdedup
