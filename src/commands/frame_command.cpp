#include "commands/frame_command.hpp"

#include <algorithm>
#include <functional>

#include "cli/document_file.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/timeline_source.hpp"

namespace castdedup {
namespace {

Document frame_document(Timeline& timeline, Format format) {
  Screen screen = timeline.terminal().screen();
  const Header& header = timeline.header();
  const Spot here = timeline.here();
  Document document{{timeline.reader().file_name(), header.version, header.title, here.time, here.events,
                     timeline.input().stored_size().value_or(0), header.theme},
                    screen.size};
  for (Line& row : screen.lines) row = trimmed_row(row, format != Format::Text && format != Format::Markdown);
  document.lines = {screen.lines.begin(),
                    std::find_if_not(screen.lines.rbegin(), screen.lines.rend(), std::mem_fn(&Line::empty)).base()};
  document.redactions = timeline.reader().secrets_masked();
  document.raw_lines = document.lines.size();
  document.sections.push_back({.label = "The screen at " + time_in_tenths(here.time),
                               .end_event = here.events,
                               .end_time = here.time,
                               .end_line = document.lines.size()});
  return document;
}

}  // namespace

int run_frame(const FrameArguments& arguments) {
  refuse_timing_as_output(arguments.input, arguments.read, arguments.output);
  DocumentFile output(arguments.output, arguments.input, arguments.format, arguments.force);
  Timeline timeline = TimelineSource(arguments.input, arguments.read, arguments.secrets.rules_to_redact()).open();
  timeline.seek(locate(arguments.at, timeline));
  output.write(frame_document(timeline, output.format()));
  if (const auto count = timeline.reader().secrets_masked()) log_summary(secrets_masked(*count) + " in the recording");
  return kDone;
}

}  // namespace castdedup
