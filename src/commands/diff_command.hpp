#pragma once

#include <string>

#include "cast/reader.hpp"
#include "diff/unified.hpp"

namespace castdedup {

struct DiffArguments {
  std::string old_input;
  std::string new_input;
  /// `auto`, `always` or `never`.
  std::string color = "auto";
  DiffOptions options;
  ReadOptions read;
};

int run_diff(const DiffArguments& arguments);

}  // namespace castdedup
