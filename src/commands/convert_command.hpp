#pragma once

#include <string>

#include "cli/conversion.hpp"
#include "quote/excerpt.hpp"

namespace castdedup {

struct ConvertArguments {
  std::string input;
  std::string output = "-";
  Conversion conversion;
  Selection selection;
  bool force = false;
  bool follows = false;
};

/// Leaves the document with the caller, who need not spend the time to free it.
int run_convert(const ConvertArguments& arguments, Document& document);

}  // namespace castdedup
