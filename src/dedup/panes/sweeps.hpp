#pragma once

#include <optional>
#include <string>

#include "dedup/ledger/debts.hpp"
#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// A multiplexer erases from a row down by erasing that row, and scrolling out all beneath it. This gives a view back
/// what the program in the pane meant by that: a clear, or an erasure of its own rows.
class Sweeps {
 public:
  explicit Sweeps(Debts& debts) : debts_(debts) {}

  void see(View& view);
  void copy_state(const Sweeps& other) { prompt_ = other.prompt_; }

 private:
  struct Prompt {
    /// The cursor's row, and the words before the cursor.
    int row = 0;
    std::string words;
  };

  bool is_drawn_again(const View& view) const;
  void follow_prompt(const View& view);
  void take_for_erased(View& view);

  Debts& debts_;
  /// While a line is being read at the top of an empty pane. To erase that and draw it again is no clear.
  std::optional<Prompt> prompt_;
};

}  // namespace castdedup::dedup
