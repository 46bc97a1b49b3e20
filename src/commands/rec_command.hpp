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

/// For an OUT that no `--` follows. Throws UsageError if it seems to be the command, as in `rec make test`.
void refuse_command_as_output(const std::string& output, bool has_command);

int run_rec(const RecArguments& arguments);

}  // namespace castdedup
