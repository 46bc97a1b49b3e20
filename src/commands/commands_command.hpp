#pragma once

#include <string>
#include <vector>

#include "cast/reader.hpp"

namespace castdedup {

struct CommandsArguments {
  std::vector<std::string> paths;
  ReadOptions read;
  unsigned workers = 1;
  bool only_failed = false;
  bool json = false;
};

int run_commands(const CommandsArguments& arguments);

}  // namespace castdedup
