#pragma once

#include <optional>
#include <string>

#include "replay/when.hpp"

namespace castdedup {

struct PlayArguments {
  std::string input;
  std::optional<When> at;
  double speed = 1;
  bool loops = false;
  bool paused = false;
  bool follows = false;
  std::optional<Time> idle_limit;
  ReadOptions read;
};

int run_play(const PlayArguments& arguments);

}  // namespace castdedup
