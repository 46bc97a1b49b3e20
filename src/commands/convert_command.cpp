#include "commands/convert_command.hpp"

#include <unistd.h>

#include <filesystem>

#include "cli/heap.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/progress_bar.hpp"
#include "io/output.hpp"

namespace castdedup {

int run_convert(const ConvertArguments& arguments) {
  if (arguments.input.empty()) throw UsageError("no recording given; see castdedup --help");
  const Conversion& conversion = arguments.conversion;
  refuse_same_file(arguments.input, arguments.output);
  Output output(arguments.output);
  // Never freed: the program is about to end, and freeing millions of lines would add a tenth to its time.
  static const Document& document = *new Document(convert_file(arguments.input, conversion.read, conversion.convert));
  render(output.stream(), document, choose_format(conversion.format, arguments.output), conversion.render);
  output.commit();
  log_summary(reduction(document.raw_lines, document.lines.size(), document.epochs.size()));
  return kDone;
}

Document convert_file(const std::string& path, const ReadOptions& read, ConvertOptions options) {
  CastReader reader = open_recording(path, read);
  ProgressBar bar;
  options.progress = [&bar, total = reader.input().stored_size()](std::uint64_t done) {
    advise_heap_growth();
    if (bar.due()) bar.draw(done, total, with_thousands(done >> 20U) + " MiB");
  };
  options.shortcuts.read_ahead = true;
  if (verbosity() == Verbosity::Verbose) options.explain = log_explanation;
  return convert(reader, options);
}

Format choose_format(std::optional<Format> asked, const std::string& output) {
  if (asked) return *asked;
  if (output == "-" && ::isatty(STDOUT_FILENO) == 1) return wants_color() ? Format::Ansi : Format::Text;
  const std::string suffix = std::filesystem::path(output).extension();
  return format_named(suffix.empty() ? suffix : suffix.substr(1)).value_or(Format::Json);
}

}  // namespace castdedup
