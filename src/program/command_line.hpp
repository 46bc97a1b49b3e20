// CLI11 is slow to compile, so it is kept out of the commands: each is a struct of arguments and a function.
#pragma once

#include "cast/reader.hpp"
#include "cli/invocation.hpp"
#include "cli/secret_options.hpp"
#include "render/format.hpp"

namespace CLI {
class App;
}  // namespace CLI

namespace castdedup {

/// For `--help`, `--version` and wrong usage, the message is printed and the invocation only gives the status.
Invocation parse_command_line(int argc, char** argv);

/// Declares every command and option. The manual and the shell completions are made from this too.
void declare_commands(CLI::App& app, Invocation& chosen);

/// Any number of arguments, each taken as it stands.
void add_words(CLI::App& command, const std::string& name, std::vector<std::string>& words,
               const std::string& description);
void add_format_option(CLI::App& command, std::optional<Format>& format);
/// `-o` and `--force`.
void add_document_output(CLI::App& command, std::string& output, bool& force);
void add_size_option(CLI::App& command, std::optional<Size>& size, const std::string& description);
/// `--size` and `--strict`.
void add_read_options(CLI::App& command, ReadOptions& options);
/// `--redact`, `--secret` and `--rules`.
void add_redact_options(CLI::App& command, SecretOptions& options);

/// Declares the commands that work on a recording's timeline. The one that is given sets `chosen`.
void add_timeline_commands(CLI::App& app, Invocation& chosen);

}  // namespace castdedup
