#pragma once

#include <string>

#include "cast/reader.hpp"

namespace castdedup {

struct VerifyArguments {
  std::string input;
  /// Empty to check a fresh conversion.
  std::string document;
  ReadOptions read;
};

int run_verify(const VerifyArguments& arguments);

}  // namespace castdedup
