#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "replay/ring.hpp"

namespace castdedup {

struct RecArguments {
  std::string output;
  std::vector<std::string> command;
  std::optional<Time> keep;
  std::size_t memory_mib = RingOptions{}.budget_bytes >> 20U;
  std::optional<Size> size;
  std::string title;
  /// The key that is pressed with Ctrl.
  std::string prefix = "]";
  bool v2 = false;
  bool records_keys = false;
  bool force = false;
};

int run_rec(const RecArguments& arguments);

}  // namespace castdedup
