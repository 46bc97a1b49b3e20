#include "text/lines.hpp"

#include <vector>

namespace castdedup {

void Lines::close_block() {
  if (PackedLines::are_short(last_)) {
    blocks_.emplace_back(PackedLines(std::vector(std::move_iterator(last_.begin()), std::move_iterator(last_.end()))));
  } else {
    blocks_.emplace_back(std::move(last_));
  }
  last_.clear();
}

}  // namespace castdedup
