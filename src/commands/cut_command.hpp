#pragma once

#include <string>

#include "replay/when.hpp"

namespace castdedup {

struct CutArguments {
  std::string input;
  std::string output;
  When from = kFromTheStart;
  When to;
  ReadOptions read;
  bool force = false;
};

int run_cut(const CutArguments& arguments);

}  // namespace castdedup
