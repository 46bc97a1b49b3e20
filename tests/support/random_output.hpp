#pragma once

#include <cstddef>
#include <random>
#include <string>

namespace castdedup::testing {

/// A seeded source of choices that gives the same on every standard library.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  /// From `low` to `high`, both included.
  int roll(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
  bool one_in(int chances) { return roll(1, chances) == 1; }
  template <typename Items>
  const auto& pick(const Items& items) {
    return items[engine_() % std::size(items)];
  }

 private:
  std::mt19937 engine_;
};

/// Valid UTF-8 that mixes text with every kind of sequence that the terminal knows.
std::string random_output(Dice& dice, int pieces);

}  // namespace castdedup::testing
