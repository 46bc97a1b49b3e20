#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cast/reader.hpp"
#include "quote/search_report.hpp"

namespace castdedup {

struct GrepArguments {
  /// With `-e`, it is the first path.
  std::optional<std::string> pattern;
  std::vector<std::string> paths;
  SearchOptions search;
  SearchStyle style;
  std::string color = "auto";
  bool unwraps = false;
  ReadOptions read;
  unsigned workers = 1;
};

int run_grep(const GrepArguments& arguments);

}  // namespace castdedup
