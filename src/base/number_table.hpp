#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace castdedup {

/// Rows of numbers that never change. Each column takes only the bytes that its spread around a straight line needs,
/// and so none if it is constant or rises evenly, as offsets and times often do.
template <std::size_t Columns>
class NumberTable {
 public:
  using Row = std::array<std::uint64_t, Columns>;

  /// There must be a row.
  explicit NumberTable(std::span<const Row> rows) : rows_(static_cast<std::uint32_t>(rows.size())) {
    for (std::size_t column = 0; column < Columns; ++column)
      starts_[column + 1] = static_cast<std::uint8_t>(starts_[column] + (std::bit_width(fit(rows, column)) + 7) / 8);
    bytes_.resize(rows.size() * starts_.back());
    auto next = bytes_.begin();
    for (std::size_t column = 0; column < Columns; ++column) {
      for (unsigned shift = 0; shift < 8U * (starts_[column + 1] - starts_[column]); shift += 8) {
        for (std::size_t row = 0; row < rows.size(); ++row)
          *next++ = static_cast<std::uint8_t>((rows[row][column] - line_at(row, column)) >> shift);
      }
    }
  }

  std::uint64_t operator()(std::size_t row, std::size_t column) const {
    std::uint64_t excess = 0;
    for (std::size_t byte = starts_[column + 1]; byte-- > starts_[column];)
      excess = excess << 8U | bytes_[byte * rows_ + row];
    return line_at(row, column) + excess;
  }

 private:
  std::uint64_t line_at(std::size_t row, std::size_t column) const { return origins_[column] + row * steps_[column]; }

  /// Lays a column's line just beneath its numbers, and returns how far above it they reach. All sums wrap around.
  std::uint64_t fit(std::span<const Row> rows, std::size_t column) {
    const std::uint64_t first = origins_[column] = rows.front()[column];
    if (rows.back()[column] > first) steps_[column] = (rows.back()[column] - first) / (rows.size() - 1);
    std::int64_t least = 0;
    std::int64_t most = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const auto excess = static_cast<std::int64_t>(rows[row][column] - line_at(row, column));
      least = std::min(least, excess);
      most = std::max(most, excess);
    }
    origins_[column] += static_cast<std::uint64_t>(least);
    return static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least);
  }

  Row origins_{};
  Row steps_{};
  /// How many bytes of a row come before each column, and in all.
  std::array<std::uint8_t, Columns + 1> starts_{};
  std::uint32_t rows_;
  /// One byte of a column for all rows, and then the next.
  std::vector<std::uint8_t> bytes_;
};

}  // namespace castdedup
