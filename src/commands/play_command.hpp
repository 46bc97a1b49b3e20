#pragma once

#include <optional>
#include <string>

#include "replay/when.hpp"

namespace castdedup {

struct PlayArguments {
  std::string input;
  When at = kFromTheStart;
  double speed = 1;
  bool loops = false;
  bool paused = false;
  std::optional<Time> idle_limit;
  ReadOptions read;
};

int run_play(const PlayArguments& arguments);

}  // namespace castdedup
