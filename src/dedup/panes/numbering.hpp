#pragma once

#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// An editor gives its lines other numbers as one is put in, or as the cursor moves. Once a pane has done so, its rows
/// are known by their text alone. Until then the numbers stay in the keys, where they tell like lines apart.
class Numbering {
 public:
  void see(View& view);

 private:
  bool is_proven_ = false;
  ViewRows last_;
  /// The last rows whose numbers were left out, before and after.
  ViewRows numbered_;
  ViewRows unnumbered_;
};

}  // namespace castdedup::dedup
