#pragma once

#include "dedup/ledger/watch.hpp"
#include "dedup/panes/frame_finder.hpp"

namespace castdedup::dedup {

/// Takes off the frame that a multiplexer draws around a pane, with the rows outside it. Any program may draw one, so
/// that needs a shell to have waited in a frame, in any pane of the screen.
class Framing {
 public:
  Framing(Debts& debts, bool& is_proven) : debts_(debts), is_proven_(is_proven) {}

  void see(View& view);
  void finish() { watch_.finish(); }
  void copy_state(const Framing& other) { first_seen_ = other.first_seen_; }

 private:
  Debts& debts_;
  bool& is_proven_;
  std::optional<Time> first_seen_;
  FrameFinder finder_;
  Watch watch_{debts_};
};

}  // namespace castdedup::dedup
