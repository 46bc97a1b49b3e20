#pragma once

#include <string>

#include "cli/secret_options.hpp"
#include "replay/when.hpp"

namespace castdedup {

struct CutArguments {
  std::string input;
  std::string output;
  When from = kFromTheStart;
  When to;
  ReadOptions read;
  bool force = false;
  SecretOptions secrets;
};

int run_cut(const CutArguments& arguments);

}  // namespace castdedup
