// A side panel shares its rows with the text beside it. It is known by how it behaves, not by how it looks: it stands
// still while the other side scrolls. A table with a rule down the middle scrolls as one, and is left whole.
#pragma once

#include <optional>
#include <utility>

#include "dedup/fullscreen/frame.hpp"

namespace castdedup {

/// The column between two panes.
struct Gutter {
  int col = 0;
  bool text_on_left = true;
};

/// The gutter, if one side of it has scrolled between these frames and the other has not.
std::optional<Gutter> find_gutter(const Frame& before, const Frame& after);

/// The gutter beside a known panel, after a resize has moved it.
std::optional<Gutter> find_panel(const Frame& panel, const Frame& frame, bool text_on_left);

/// Whether few rows have a word across the gutter.
bool still_divides(Gutter gutter, const Frame& frame);

/// The text and the panel. A row with a word across the gutter, such as a status line, goes whole to the text.
std::pair<Frame, Frame> split_panes(const Frame& frame, Gutter gutter);

}  // namespace castdedup
