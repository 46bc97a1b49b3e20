#include "commands/convert_command.hpp"

#include "cli/document_file.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/timeline_source.hpp"
#include "commands/follow_command.hpp"

namespace castdedup {

int run_convert(const ConvertArguments& arguments, Document& document) {
  if (arguments.input.empty()) throw UsageError("no recording given; see castdedup --help");
  const Conversion& conversion = arguments.conversion;
  refuse_folder(arguments.input);
  if (arguments.follows) return run_follow(arguments);
  DocumentFile output(arguments.output, arguments.input, conversion.format, arguments.force);
  if (const auto rules = conversion.secrets.rules_to_redact()) {
    const TimelineSource source(arguments.input, conversion.read, rules);
    document = convert_file(source.path(), source.options(), conversion.convert);
  } else {
    document = convert_file(arguments.input, conversion.read, conversion.convert);
  }
  output.write(document, conversion.render);
  log_summary(reduction(document.raw_lines, document.lines.size(), document.epochs.size()));
  if (document.redactions) log_summary(secrets_masked(*document.redactions));
  return kDone;
}

}  // namespace castdedup
