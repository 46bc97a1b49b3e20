#pragma once

#include <string>

#include "cast/reader.hpp"

namespace castdedup {

struct IndexArguments {
  std::string input;
  ReadOptions read;
};

int run_index(const IndexArguments& arguments);

}  // namespace castdedup
