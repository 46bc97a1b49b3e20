#pragma once

#include <optional>

#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// The row in which a shell waits: a bare prompt, with nothing beneath it but a multiplexer's own rows.
std::optional<int> find_prompt_row(const View& view);

/// Sees a multiplexer paint another window over a shell that waits. The two may look much alike, or one may seem to
/// have grown from the other, but such a shell changes nothing above its prompt.
class WindowWatch {
 public:
  /// Whether this view is of another window than the last.
  bool see(const View& view);

 private:
  bool is_repainted(const View& view) const;
  bool has_scrolled(const View& view) const;

  /// Of the last view, if a shell waited in it.
  ViewRows rows_;
  std::optional<int> prompt_row_;
};

}  // namespace castdedup::dedup
