#include "text/lines.hpp"

#include <stdexcept>
#include <vector>

namespace castdedup {

Line Lines::at(std::size_t index) const {
  if (index >= size()) throw std::out_of_range("no such line");
  return (*this)[index];
}

void Lines::close_block() {
  if (PackedLines::are_short(last_)) {
    blocks_.emplace_back(PackedLines(std::vector(std::move_iterator(last_.begin()), std::move_iterator(last_.end()))));
  } else {
    blocks_.emplace_back(std::move(last_));
  }
  last_.clear();
}

}  // namespace castdedup
