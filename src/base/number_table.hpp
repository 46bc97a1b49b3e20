#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace castdedup {

/// Rows of numbers that never change. Each column takes only the bytes that its spread needs, and none if it is
/// constant.
template <std::size_t Columns>
class NumberTable {
 public:
  using Row = std::array<std::uint64_t, Columns>;

  /// There must be a row.
  explicit NumberTable(std::span<const Row> rows) : rows_(static_cast<std::uint32_t>(rows.size())) {
    for (std::size_t column = 0; column < Columns; ++column) {
      std::uint64_t most = least_[column] = rows.front()[column];
      for (const Row& row : rows) {
        least_[column] = std::min(least_[column], row[column]);
        most = std::max(most, row[column]);
      }
      starts_[column + 1] =
          static_cast<std::uint8_t>(starts_[column] + (std::bit_width(most - least_[column]) + 7) / 8);
    }
    bytes_.resize(rows.size() * starts_.back());
    auto next = bytes_.begin();
    for (std::size_t column = 0; column < Columns; ++column) {
      for (unsigned shift = 0; shift < 8U * (starts_[column + 1] - starts_[column]); shift += 8) {
        next = std::transform(rows.begin(), rows.end(), next, [&, least = least_[column]](const Row& row) {
          return static_cast<std::uint8_t>((row[column] - least) >> shift);
        });
      }
    }
  }

  std::uint64_t operator()(std::size_t row, std::size_t column) const {
    std::uint64_t excess = 0;
    for (std::size_t byte = starts_[column + 1]; byte-- > starts_[column];)
      excess = excess << 8U | bytes_[byte * rows_ + row];
    return least_[column] + excess;
  }

 private:
  Row least_{};
  /// How many bytes of a row come before each column, and in all.
  std::array<std::uint8_t, Columns + 1> starts_{};
  std::uint32_t rows_;
  /// One byte of a column for all rows, and then the next.
  std::vector<std::uint8_t> bytes_;
};

}  // namespace castdedup
