#pragma once

#include <optional>
#include <string>

#include "cli/secret_options.hpp"
#include "render/format.hpp"
#include "replay/when.hpp"

namespace castdedup {

struct FrameArguments {
  std::string input;
  std::string output = "-";
  When at;
  std::optional<Format> format;
  ReadOptions read;
  bool force = false;
  SecretOptions secrets;
};

int run_frame(const FrameArguments& arguments);

}  // namespace castdedup
