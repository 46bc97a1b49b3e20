#include "commands/convert_command.hpp"

#include "cli/document_file.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/open_recording.hpp"
#include "commands/follow_command.hpp"
#include "quote/unwrap.hpp"
#include "render/json_reader.hpp"

namespace castdedup {

int run_convert(const ConvertArguments& arguments, Document& document) {
  if (arguments.input.empty()) throw UsageError("no recording given; see castdedup --help");
  Conversion conversion = arguments.conversion;
  refuse_folder(arguments.input);
  refuse_timing_as_output(arguments.input, conversion.read, arguments.output);
  if (arguments.follows) return run_follow(arguments);
  DocumentFile output(arguments.output, arguments.input, conversion.format, arguments.force);
  conversion.convert.only_lines =
      shows_only_lines(output.format(), conversion.render) && !arguments.selection.selects();
  document = load_document(arguments.input, conversion, arguments.selection.needs_events());
  require_sound(document, name_in_messages(arguments.input));
  if (conversion.unwraps) document = unwrapped(std::move(document));
  try {
    if (arguments.selection.selects()) document = excerpt_of(std::move(document), arguments.selection);
  } catch (const std::invalid_argument& error) {
    throw FileError(arguments.input, error.what());
  }
  output.write(document, conversion.render);
  log_summary(document.excerpt
                  ? with_thousands(document.lines.size()) + " of " + counted(document.excerpt->whole_lines, "line")
                  : reduction(document.raw_lines, document.lines.size(), document.epochs.size()));
  if (document.redactions) log_summary(secrets_masked(*document.redactions));
  return kDone;
}

}  // namespace castdedup
