// The options that several commands have.
#pragma once

#include <CLI/CLI.hpp>

#include "cast/reader.hpp"
#include "cli/invocation.hpp"
#include "cli/secret_options.hpp"
#include "render/format.hpp"
#include "replay/when.hpp"

namespace castdedup {

constexpr const char* kWhenForms = "90, 1:30, 50%, end, event:N or marker:LABEL";

/// An option whose text `parse` reads, or refuses by giving nothing.
template <typename Value, typename Parse>
CLI::Option* add_parsed(CLI::App& command, const std::string& name, Value& value, Parse parse,
                        const std::string& expected, const std::string& description) {
  const auto set = [=, &value](const std::string& text) {
    const auto parsed = parse(text);
    if (!parsed) throw CLI::ValidationError(name, "expected " + expected);
    value = *parsed;
  };
  return command.add_option_function<std::string>(name, set, description);
}

CLI::Option* add_when(CLI::App& command, const std::string& name, auto& when, const std::string& description) {
  return add_parsed(command, name, when, parse_when, kWhenForms, description + ": " + kWhenForms)->type_name("WHEN");
}

template <typename Names>
CLI::Validator one_of(const Names& names) {
  return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
}

/// Any number of arguments, each taken as it stands.
void add_words(CLI::App& command, const std::string& name, std::vector<std::string>& words,
               const std::string& description);
void add_format_option(CLI::App& command, std::optional<Format>& format);
/// `-o` and `--force`.
void add_document_output(CLI::App& command, std::string& output, bool& force);
void add_size_option(CLI::App& command, std::optional<Size>& size, const std::string& description);
/// `--input`, `--timing`, `--size` and `--strict`.
void add_read_options(CLI::App& command, ReadOptions& options);
/// `--redact`, `--secret` and `--rules`.
void add_redact_options(CLI::App& command, SecretOptions& options);
/// `--secret` and `--rules`.
void add_rule_options(CLI::App& command, SecretOptions& options);
/// `-q` and `-v`.
void add_message_options(CLI::App& command);
void add_jobs_option(CLI::App& command, unsigned& workers);
void add_color_option(CLI::App& command, std::string& mode);
void add_unwrap_option(CLI::App& command, bool& unwraps);
/// It may be given several times. Taken one by one, a value in brackets is no list.
CLI::Option* add_repeated(CLI::App& command, const std::string& name,
                          const std::function<void(const std::string&)>& take, const std::string& description);

/// A command with the arguments that its options fill.
template <typename Arguments>
struct Declared {
  CLI::App& app;
  Arguments& arguments;
};

template <typename Arguments>
Declared<Arguments> add_command(CLI::App& app, Invocation& chosen, const std::string& name, const std::string& summary,
                                int (*run)(const Arguments&), int failure_status = kInputFailed) {
  auto arguments = std::make_shared<Arguments>();
  CLI::App& command = *app.add_subcommand(name, summary);
  command.callback([=, &chosen] { chosen = {[=] { return run(*arguments); }, failure_status}; });
  return {command, *arguments};
}

CLI::Option* add_quiet_option(CLI::App& command);

}  // namespace castdedup
