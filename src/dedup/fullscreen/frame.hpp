#pragma once

#include <optional>
#include <vector>

#include "dedup/matching/key.hpp"
#include "text/line.hpp"
#include "text/size.hpp"

namespace castdedup {

struct FrameRow {
  /// Without blanks at the end.
  Line line;
  /// If its text goes on in the next row: how many blanks come between.
  std::optional<int> wrap_blanks;

  std::string_view text() const { return line.text(); }
};

/// A finished picture on the alternate screen, or one pane of it.
struct Frame {
  Moment moment;
  Size size;
  std::vector<FrameRow> rows;

  Texts texts(std::size_t begin, std::size_t end) const {
    Texts texts;
    for (std::size_t row = begin; row < end; ++row) texts.push_back(rows[row].text());
    return texts;
  }
};

}  // namespace castdedup
