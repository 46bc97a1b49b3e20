#include "base/number_table.hpp"

#include <catch2/catch.hpp>

#include <limits>

namespace castdedup::testing {

TEST_CASE("a table gives back numbers that stand, rise, fall or leap across their whole range") {
  constexpr std::uint64_t kMost = std::numeric_limits<std::uint64_t>::max();
  const std::uint64_t count = GENERATE(1, 2, 256);
  std::vector<NumberTable<6>::Row> rows;
  for (std::uint64_t i = 0; i < count; ++i)
    rows.push_back({7, 1000 * i, i * i, 1000 - i, i % 2 == 0 ? 0 : kMost, i * 0x9e3779b97f4a7c15U});
  const NumberTable<6> table(rows);
  std::vector<NumberTable<6>::Row> read(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < read[row].size(); ++column) read[row][column] = table(row, column);
  }
  CHECK(read == rows);
}

}  // namespace castdedup::testing
