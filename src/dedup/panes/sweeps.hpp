#pragma once

#include <optional>

#include "dedup/ledger/debts.hpp"
#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// A multiplexer erases from a row down by erasing that row, and scrolling out all beneath it. This gives a view back
/// what the program in the pane meant by that: a clear, or an erasure of its own rows.
class Sweeps {
 public:
  explicit Sweeps(Debts& debts) : debts_(debts) {}

  void see(View& view);
  void copy_state(const Sweeps& other) { lone_prompt_ = other.lone_prompt_; }

 private:
  void take_for_erased(View& view);

  Debts& debts_;
  /// The cursor's row, while a line is being read at the top of an empty pane. To erase that is no clear.
  std::optional<int> lone_prompt_;
};

}  // namespace castdedup::dedup
