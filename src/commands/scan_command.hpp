#pragma once

#include <string>
#include <vector>

#include "cast/reader.hpp"
#include "cli/secret_options.hpp"

namespace castdedup {

struct ScanArguments {
  std::vector<std::string> paths;
  ReadOptions read;
  SecretOptions secrets;
  unsigned workers = 1;
  bool json = false;
};

int run_scan(const ScanArguments& arguments);

}  // namespace castdedup
