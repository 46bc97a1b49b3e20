#pragma once

#include <string>
#include <vector>

#include "batch/inputs.hpp"
#include "cli/conversion.hpp"

namespace castdedup {

struct BatchArguments {
  std::vector<std::string> paths;
  std::string folder;
  Conversion conversion;
  unsigned workers = 1;
  std::string report;
  Shard shard;
  bool force = false;
};

int run_batch(const BatchArguments& arguments);

}  // namespace castdedup
