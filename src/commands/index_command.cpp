#include "commands/index_command.hpp"

#include <fmt/core.h>

#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/progress_bar.hpp"
#include "cli/timeline_source.hpp"
#include "replay/index_file.hpp"

namespace castdedup {

int run_index(const IndexArguments& arguments) {
  refuse_pipe(arguments.input);
  const TimelineSource source(arguments.input, arguments.read);
  ProgressBar bar;
  const IndexSummary summary = write_index(source.path(), source.options(), [&](const Input& input) {
    if (bar.due()) bar.draw(input.stored_bytes_read(), input.stored_size(), byte_size(input.stored_bytes_read()));
  });
  log_summary(fmt::format("{}: {}, {}", index_path(source.path()), counted(summary.checkpoints, "checkpoint"),
                          byte_size(summary.bytes)));
  return kDone;
}

}  // namespace castdedup
