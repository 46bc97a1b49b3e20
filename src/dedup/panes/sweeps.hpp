#pragma once

#include "dedup/ledger/debts.hpp"
#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// A multiplexer erases from a row down by erasing that row, and scrolling out all beneath it. This gives a view back
/// what the program in the pane meant by that: a clear, or an erasure of its own rows.
class Sweeps {
 public:
  explicit Sweeps(Debts& debts) : debts_(debts) {}

  void see(View& view);
  void copy_state(const Sweeps& other) { has_only_prompt_ = other.has_only_prompt_; }

 private:
  void take_for_erased(View& view);

  Debts& debts_;
  /// In the last view with a cursor, a line was being read at the top of an empty pane. To erase that is no clear.
  bool has_only_prompt_ = false;
};

}  // namespace castdedup::dedup
