#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include <map>
#include <memory>

#include "cli/convert_command.hpp"
#include "cli/messages.hpp"

namespace castdedup {
namespace {

void add_message_options(CLI::App& command) {
  auto* quiet = command.add_flag_callback(
      "-q,--quiet", [] { set_verbosity(Verbosity::Quiet); }, "Print errors only");
  command
      .add_flag_callback(
          "-v,--verbose", [] { set_verbosity(Verbosity::Verbose); }, "Explain each merge")
      ->excludes(quiet);
}

void add_read_options(CLI::App& command, ReadOptions& options) {
  const auto set_size = [&options](const std::string& text) {
    options.size = parse_size(text);
    if (!options.size) throw CLI::ValidationError("--size", "expected COLSxROWS, such as 120x40");
    if (const auto refusal = size_refusal(*options.size)) throw CLI::ValidationError("--size", *refusal);
  };
  command.add_option_function<std::string>("--size", set_size, "Replay at this size instead of the header's")
      ->type_name("COLSxROWS");
  command.add_flag("--strict", options.strict, "Fail on a damaged line instead of skipping it");
}

void add_conversion_options(CLI::App& command, Conversion& conversion) {
  static const std::map<std::string, Fullscreen> fullscreen_names = {
      {"transcript", Fullscreen::Transcript}, {"snapshot", Fullscreen::Snapshot}, {"skip", Fullscreen::Skip}};
  command
      .add_option_function<std::string>(
          "-f,--format", [&](const std::string& name) { conversion.format = format_named(name); },
          "Output format; by default it follows the output's suffix")
      ->check(CLI::IsMember(std::vector<std::string>(kFormatNames.begin(), kFormatNames.end())));
  command.add_flag_callback(
      "--no-dedup", [&] { conversion.convert.dedup = false; }, "Keep every epoch whole");
  command.add_flag("--timestamps", conversion.render.timestamps, "Start each line of text with its time");
  command
      .add_option_function<std::string>(
          "--fullscreen", [&](const std::string& name) { conversion.convert.fullscreen = fullscreen_names.at(name); },
          "What to keep of fullscreen programs (default: transcript)")
      ->check(CLI::IsMember(fullscreen_names));
  add_read_options(command, conversion.read);
  add_message_options(command);
}

void add_convert(CLI::App& app, Invocation& chosen) {
  auto arguments = std::make_shared<ConvertArguments>();
  app.add_option("FILE", arguments->input, "The recording, or - for standard input");
  app.add_option("-o,--output", arguments->output, "Where to write; by default, standard output")->type_name("OUT");
  add_conversion_options(app, arguments->conversion);
  chosen = {[arguments] { return run_convert(*arguments); }};
  // The options point into the arguments, which must outlive parsing even when another command is chosen.
  app.callback([arguments] {});
}

}  // namespace

Invocation parse_command_line(int argc, char** argv) {
  CLI::App app("Replays an asciinema recording and writes what was shown: once, in order, with nothing lost.",
               "castdedup");
  app.set_version_flag("--version", "castdedup " CASTDEDUP_VERSION);
  app.require_subcommand(0, 1);
  Invocation chosen;
  add_convert(app, chosen);
  add_timeline_commands(app, chosen);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    const int status = app.exit(error) == 0 ? kDone : kWrongUsage;
    return {[status] { return status; }};
  }
  return chosen;
}

}  // namespace castdedup
