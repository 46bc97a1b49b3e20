// CLI11 is slow to compile, so it is kept out of the commands: each is a struct of arguments and a function.
#pragma once

#include "cli/invocation.hpp"

namespace CLI {
class App;
}  // namespace CLI

namespace castdedup {

/// For `--help`, `--version` and wrong usage, the message is printed and the invocation only gives the status.
Invocation parse_command_line(int argc, char** argv);

/// Declares every command and option. The manual and the shell completions are made from this too.
void declare_commands(CLI::App& app, Invocation& chosen);

/// Declares the commands that work on a recording's timeline, and `rec` and `diff`. The one that is given sets
/// `chosen`.
void add_timeline_commands(CLI::App& app, Invocation& chosen);
void add_grep(CLI::App& app, Invocation& chosen);

}  // namespace castdedup
