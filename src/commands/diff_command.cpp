#include "commands/diff_command.hpp"

#include "cli/conversion.hpp"
#include "cli/heap.hpp"
#include "cli/input_search.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "io/output.hpp"

namespace castdedup {

int run_diff(const DiffArguments& arguments) {
  if (arguments.old_input == "-" && arguments.new_input == "-") throw UsageError("only one side can be standard input");
  refuse_shared_timing(arguments.read);
  const Conversion conversion{arguments.read, {.only_lines = true}};
  const Document old_document = load_document(arguments.old_input, conversion);
  const Document new_document = load_document(arguments.new_input, conversion);
  release_free_heap();
  DiffOptions options = arguments.options;
  options.color = wants_color(arguments.color);
  Output output("-");
  const bool differ =
      write_diff(output.stream(), {arguments.old_input, old_document}, {arguments.new_input, new_document}, options);
  output.commit();
  return differ ? kFinding : kDone;
}

}  // namespace castdedup
