#pragma once

#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// An editor gives its lines other numbers as one is put in, or as the cursor moves. Once a pane has done so, its rows
/// are known by their text alone, if that tells them apart.
class Numbering {
 public:
  void see(View& view);

 private:
  void judge(const View& view);

  /// Of the pane, and of its last view.
  bool is_proven_ = false;
  bool is_renumbered_ = false;
  ViewRows last_;
  /// The last rows whose numbers were left out, before and after.
  ViewRows numbered_;
  ViewRows unnumbered_;
};

}  // namespace castdedup::dedup
