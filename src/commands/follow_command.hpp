#pragma once

#include "commands/convert_command.hpp"

namespace castdedup {

/// A conversion with `--follow`.
int run_follow(const ConvertArguments& arguments);

}  // namespace castdedup
