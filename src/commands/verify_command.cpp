#include "commands/verify_command.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "cli/conversion.hpp"
#include "cli/heap.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/open_recording.hpp"
#include "io/output.hpp"
#include "render/json_reader.hpp"
#include "verify/verify.hpp"

namespace castdedup {
namespace {

Verification check_stored(const VerifyArguments& arguments) {
  const Document document = read_json(Input::open(arguments.document));
  ReadOptions read = arguments.read;
  // The document may have been made with --size.
  if (!read.size && document.size.cols > 0 && document.size.rows > 0) read.size = document.size;
  CastReader reader = open_recording(arguments.input, read);
  return verify(reader, document);
}

/// This takes two passes, so a pipe is held in memory. Only the first pass warns.
Verification check_fresh(const VerifyArguments& arguments) {
  if (arguments.input != "-" && std::filesystem::is_regular_file(arguments.input)) {
    const Document document = load_document(arguments.input, {arguments.read});
    release_free_heap();
    CastReader reader(Input::open(arguments.input), arguments.read);
    return verify(reader, document);
  }
  Input pipe = Input::open(arguments.input);
  const std::string bytes = pipe.read_all();
  CastReader first = open_recording(Input::from_bytes(pipe.name(), bytes), arguments.read);
  const Document document = convert(first);
  CastReader second(Input::from_bytes(pipe.name(), bytes), arguments.read);
  return verify(second, document);
}

}  // namespace

int run_verify(const VerifyArguments& arguments) {
  if (arguments.input == "-" && arguments.document == "-") throw UsageError("only one file can be standard input");
  refuse_folder(arguments.input);
  const Verification result = arguments.document.empty() ? check_fresh(arguments) : check_stored(arguments);
  Output output("-");
  for (const auto& [time, text] : result.missing) {
    output.stream() << fmt::format("missing at {}: {}\n", clock_time(time), trimmed(text));
  }
  for (const std::string& word : result.invented) output.stream() << fmt::format("never shown: {}\n", word);
  output.stream() << fmt::format("{} lines shown: {} in the document, {} superseded, {} missing\n",
                                 with_thousands(result.in_document + result.superseded + result.missing.size()),
                                 with_thousands(result.in_document), with_thousands(result.superseded),
                                 with_thousands(result.missing.size()));
  output.commit();
  return result.passes() ? kDone : kFinding;
}

}  // namespace castdedup
