#include "program/options.hpp"

#include <algorithm>
#include <thread>

#include "cli/messages.hpp"
#include "cli/timeline_source.hpp"

namespace castdedup {

constexpr unsigned kMostWorkers = 1024;

void add_words(CLI::App& command, const std::string& name, std::vector<std::string>& words,
               const std::string& description) {
  // CLI11 reads a word in brackets, such as `[a,b]`, as a list, unless the option has a count still to reach.
  command.add_option(name, words, description)
      ->type_name("")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->expected(CLI::detail::expected_max_vector_size, CLI::detail::expected_max_vector_size)
      ->allow_extra_args(false);
}

void add_format_option(CLI::App& command, std::optional<Format>& format) {
  const auto usual_name = [](const std::string& name) {
    const auto named = format_named(name);
    return named ? std::string(name_of(*named)) : name;
  };
  command
      .add_option_function<std::string>(
          "-f,--format", [&format](const std::string& name) { format = format_named(name); },
          "Output format; by default it follows the output's suffix, else JSON, or ANSI on a terminal")
      ->type_name("FORMAT")
      ->transform(usual_name)
      ->check(one_of(kFormatNames));
}

void add_document_output(CLI::App& command, std::string& output, bool& force) {
  command
      .add_option("-o,--output", output,
                  "Where to write, compressed if it ends in .gz or .zst; by default, standard output")
      ->type_name("OUT");
  command.add_flag("--force", force, "Write over OUT even if it is a recording");
}

void add_size_option(CLI::App& command, std::optional<Size>& size, const std::string& description) {
  const auto set_size = [&size](const std::string& text) {
    size = parse_size(text);
    if (!size) throw CLI::ValidationError("--size", "expected COLSxROWS, such as 120x40");
    if (const auto refusal = size_refusal(*size)) throw CLI::ValidationError("--size", *refusal);
  };
  command.add_option_function<std::string>("--size", set_size, description)->type_name("COLSxROWS");
}

void add_read_options(CLI::App& command, ReadOptions& options) {
  const auto set_format = [&options](const std::string& name) {
    options.format = static_cast<InputFormat>(std::ranges::find(kInputFormatNames, name) - kInputFormatNames.begin());
  };
  command.add_option_function<std::string>("--input", set_format, "What wrote the recording (default: cast)")
      ->type_name("KIND")
      ->check(one_of(kInputFormatNames));
  // Options are set in the order in which they are declared.
  const auto set_timing = [&options](const std::string& path) {
    if (options.format != InputFormat::Script) throw CLI::ValidationError("--timing", "needs --input script");
    // Some commands read a recording more than once.
    if (is_pipe(path)) throw CLI::ValidationError("--timing", "needs a file, not a pipe");
    options.timing_file = path;
  };
  command
      .add_option_function<std::string>("--timing", set_timing,
                                        "The timing file of script (default: FILE.timing, if it exists)")
      ->type_name("FILE");
  add_size_option(command, options.size, "Replay at this size instead of the header's");
  command.add_flag("--strict", options.strict, "Fail on a damaged line instead of skipping it");
}

void add_redact_options(CLI::App& command, SecretOptions& options) {
  auto* redact = command.add_flag("--redact", options.redacts, "Mask secrets, as scan finds them");
  add_rule_options(command, options);
  for (const char* name : {"--secret", "--rules"}) command.get_option(name)->needs(redact);
}

CLI::Option* add_quiet_option(CLI::App& command) {
  return command.add_flag_callback(
      "-q,--quiet", [] { set_verbosity(Verbosity::Quiet); }, "Print errors only");
}

void add_message_options(CLI::App& command) {
  auto* quiet = add_quiet_option(command);
  command
      .add_flag_callback(
          "-v,--verbose", [] { set_verbosity(Verbosity::Verbose); }, "Explain each merge")
      ->excludes(quiet);
}

void add_rule_options(CLI::App& command, SecretOptions& options) {
  const auto why_no_pattern = [](const std::string& source) -> std::string {
    try {
      Pattern::checked(source);
      return {};
    } catch (const std::invalid_argument& error) {
      return error.what();
    }
  };
  const auto add = [&](const std::string& name, std::vector<std::string>& values, const std::string& description) {
    return add_repeated(
        command, name, [&values](const std::string& value) { values.push_back(value); }, description);
  };
  add("--secret", options.own.patterns, "Also take what this RE2 pattern matches for a secret; may be repeated")
      ->type_name("REGEX")
      ->check(why_no_pattern);
  add("--rules", options.own.files, "Also use the rules of this gitleaks configuration")->type_name("FILE");
}

void add_jobs_option(CLI::App& command, unsigned& workers) {
  workers = std::max(std::thread::hardware_concurrency(), 1U);
  command.add_option("-j,--jobs", workers, "How many files to work on at once (default: one for each core)")
      ->type_name("N")
      ->check(CLI::Range(1U, kMostWorkers).description(""));
}

void add_color_option(CLI::App& command, std::string& mode) {
  command.add_option("--color", mode, "By default, on a terminal unless NO_COLOR is set")
      ->type_name("MODE")
      ->check(CLI::IsMember({"auto", "always", "never"}));
}

void add_unwrap_option(CLI::App& command, bool& unwraps) {
  command.add_flag("--unwrap", unwraps, "Join the lines that a program broke to fit the terminal");
}

CLI::Option* add_repeated(CLI::App& command, const std::string& name,
                          const std::function<void(const std::string&)>& take, const std::string& description) {
  return command.add_option_function<std::string>(name, take, description)->trigger_on_parse();
}

}  // namespace castdedup
