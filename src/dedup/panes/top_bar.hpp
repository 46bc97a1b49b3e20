#pragma once

#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// Moves a multiplexer's status bar from the top row to the last. The later stages then know a pane's top by the
/// screen's, and a bar in one place only.
class TopBar {
 public:
  void see(View& view);

 private:
  /// A multiplexer's bar is there from its first view on. Highlighted output only passes through the top row.
  enum class State : char { Unproven, Proven, Absent };

  State state_ = State::Unproven;
};

}  // namespace castdedup::dedup
