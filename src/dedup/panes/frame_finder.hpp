#pragma once

#include <optional>

#include "dedup/panes/edges.hpp"

namespace castdedup::dedup {

/// Finds the frame around the views of one pane, and what stands inside it.
class FrameFinder {
 public:
  /// The rows outside a frame: its title and its foot, and a multiplexer's bars.
  std::optional<Edges> find(const View& view);
  void take_off(View& view, Edges edges);
  View inside(const View& view, Edges edges);
  /// The prompt at which a shell waits, with or without a frame. It may be null.
  SharedInk find_prompt(const View& view);

 private:
  ViewRows searched_;
  std::optional<Edges> found_;
  /// The last rows to have their frame taken off, before and after.
  ViewRows framed_;
  ViewRows unframed_;
};

}  // namespace castdedup::dedup
