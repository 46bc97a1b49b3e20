#pragma once

#include <optional>
#include <string>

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
};

int run_frame(const FrameArguments& arguments);

}  // namespace castdedup
