#pragma once

#include "dedup/ledger/debts.hpp"
#include "dedup/panes/pan.hpp"

namespace castdedup::dedup {

/// Joins the parts of each row of a pane for as long as it only pans, so that later stages see whole lines.
class Panning {
 public:
  void see(View& view, Debts& debts);

 private:
  Panorama last_;
  Size size_{0, 0};
  /// The last view as it was shown, if it has done nothing else since.
  std::optional<View> joined_;
};

}  // namespace castdedup::dedup
