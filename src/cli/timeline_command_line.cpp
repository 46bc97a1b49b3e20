#include "cli/command_line.hpp"

namespace castdedup {

void add_timeline_commands(CLI::App& /*app*/, Invocation& /*chosen*/) {}

}  // namespace castdedup
