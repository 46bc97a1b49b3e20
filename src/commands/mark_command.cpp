#include "commands/mark_command.hpp"

#include <fmt/core.h>

#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/timeline_source.hpp"
#include "replay/mark.hpp"

namespace castdedup {

int run_mark(const MarkArguments& arguments) {
  refuse_pipe(arguments.input);
  const TimelineSource source(arguments.input, arguments.read);
  Timeline timeline = source.open();
  const std::string label = Annotation{arguments.kind, arguments.text}.label();
  const Time time = add_marker(source.path(), locate(arguments.at, timeline), label, source.options());
  log_summary(fmt::format("Marked {}  {}", time_in_tenths(time), label));
  return kDone;
}

}  // namespace castdedup
