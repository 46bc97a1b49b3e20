#include "commands/cut_command.hpp"

#include <fmt/core.h>

#include <array>

#include "batch/file_kind.hpp"
#include "cli/document_file.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/timeline_source.hpp"
#include "io/compressed_output.hpp"
#include "io/scratch_file.hpp"
#include "replay/clip.hpp"
#include "secrets/scan.hpp"

namespace castdedup {
namespace {

/// What is written to a pipe cannot be taken back, so the clip is scanned in a file of its own first.
void write_safe_clip(Timeline& timeline, const Spot& to, const Rules& rules, CompressedOutput& output) {
  const Descriptor scratch = open_scratch_file();
  const std::string path = "/dev/fd/" + std::to_string(scratch.get());
  Output draft(path);
  write_clip(timeline, to, [&](std::string_view line) { draft.stream() << line; });
  draft.commit();
  CastReader reader(Input::open(path), {.strict = true});
  if (const auto left = scan(reader, rules).findings; !left.empty()) {
    throw FileError(timeline.input().name(),
                    fmt::format("at {} of the clip, the rule {} still matches after masking; nothing is written",
                                time_in_tenths(left.front().time), left.front().rule));
  }
  Input clip = Input::open(path);
  std::array<char, 1 << 16> block{};
  while (const std::size_t count = clip.read(block)) output.write({block.data(), count});
}

}  // namespace

int run_cut(const CutArguments& arguments) {
  refuse_same_file(arguments.input, arguments.output);
  refuse_timing_as_output(arguments.input, arguments.read, arguments.output);
  // An earlier clip can be cut again.
  if (!arguments.force && !is_stream(arguments.output) && !is_clip(arguments.output))
    refuse_to_replace_recording(arguments.output);
  CompressedOutput output(arguments.output);
  const std::optional<Rules> rules = arguments.secrets.rules_to_redact();
  Timeline timeline = TimelineSource(arguments.input, arguments.read, rules).open();
  const Spot to = locate(arguments.to, timeline);
  if (arguments.from != kFromTheStart) timeline.seek(locate(arguments.from, timeline));
  const Spot from = timeline.here();
  if (!from.within(to)) throw UsageError("--to comes before --from");
  if (rules) {
    write_safe_clip(timeline, to, *rules, output);
  } else {
    write_clip(timeline, to, [&](std::string_view line) { output.write(line); });
  }
  output.commit();
  log_summary(fmt::format("{} to {}, {}", time_in_tenths(from.time), time_in_tenths(timeline.here().time),
                          counted(timeline.here().events - from.events, "event")));
  if (const auto count = timeline.reader().secrets_masked()) log_summary(secrets_masked(*count) + " in the recording");
  return kDone;
}

}  // namespace castdedup
