#pragma once

#include <string>
#include <vector>

#include "cast/reader.hpp"

namespace castdedup {

struct StatsArguments {
  std::vector<std::string> paths;
  ReadOptions read;
  unsigned workers = 1;
  std::string report;
  bool json = false;
  bool force = false;
};

int run_stats(const StatsArguments& arguments);

}  // namespace castdedup
