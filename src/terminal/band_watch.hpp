// To spare its own rows, a multiplexer clears a pane by erasing the others. This follows each run of erased rows on
// the alternate screen, and says whether it amounted to that.
#pragma once

#include <optional>

#include "terminal/grid.hpp"
#include "terminal/observer.hpp"

namespace castdedup {

/// A multiplexer keeps no more rows above its panes, nor beneath them: a status bar, and a caption or a border.
constexpr int kMostHostRows = 2;

class BandWatch {
 public:
  /// Whether the run has come near both edges. The next text or pause ends it.
  bool is_due() const { return is_due_; }

  void erased(Region rows, Region margins, int height);
  /// Ends the run. If it was a clear, returns the rows as they stood.
  std::optional<RowList> finish(Grid& grid);

 private:
  bool spares_host(Grid& grid) const;

  Region band_;
  bool is_due_ = false;
  bool has_gone_down_ = false;
  bool is_at_once_ = false;
  bool starts_at_margin_ = false;
};

}  // namespace castdedup
