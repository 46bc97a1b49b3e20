#pragma once

#include <string>

#include "replay/annotation.hpp"
#include "replay/when.hpp"

namespace castdedup {

struct MarkArguments {
  std::string input;
  When at;
  std::string kind{kAnnotationKinds.front()};
  std::string text;
  ReadOptions read;
};

int run_mark(const MarkArguments& arguments);

}  // namespace castdedup
