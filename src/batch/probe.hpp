#pragma once

#include <string>

#include "io/input.hpp"

namespace castdedup {

/// An unread input, and its first bytes, which tell what it is.
struct ProbedInput {
  std::string start;
  Input input;
};

ProbedInput open_probed(const std::string& path);

}  // namespace castdedup
