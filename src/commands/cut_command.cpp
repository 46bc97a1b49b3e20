#include "commands/cut_command.hpp"

#include <fmt/core.h>

#include "batch/file_kind.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/timeline_source.hpp"
#include "io/compressed_output.hpp"
#include "replay/clip.hpp"

namespace castdedup {

int run_cut(const CutArguments& arguments) {
  refuse_same_file(arguments.input, arguments.output);
  // An earlier clip can be cut again.
  if (!arguments.force && !is_stream(arguments.output) && !is_clip(arguments.output))
    refuse_to_replace_recording(arguments.output);
  CompressedOutput output(arguments.output);
  Timeline timeline = TimelineSource(arguments.input, arguments.read).open();
  const Spot to = locate(arguments.to, timeline);
  if (arguments.from != kFromTheStart) timeline.seek(locate(arguments.from, timeline));
  const Spot from = timeline.here();
  if (!from.within(to)) throw UsageError("--to comes before --from");
  write_clip(timeline, to, [&](std::string_view line) { output.write(line); });
  output.commit();
  log_summary(fmt::format("{} to {}, {}", time_in_tenths(from.time), time_in_tenths(timeline.here().time),
                          counted(timeline.here().events - from.events, "event")));
  return kDone;
}

}  // namespace castdedup
