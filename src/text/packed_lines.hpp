// A line takes some 60 bytes besides its text, which is too much for millions of short ones. Packed, it takes five.
#pragma once

#include <span>

#include "base/number_table.hpp"
#include "text/line.hpp"

namespace castdedup {

/// Lines that never change, in one allocation.
class PackedLines {
 public:
  /// Longer lines are within the bound on memory as they are, and are not worth copying.
  template <typename Items>
  static bool are_short(const Items& items) {
    constexpr std::size_t kShortLine = 56;
    std::size_t bytes = 0;
    for (const auto& item : items) bytes += item.text().size();
    return bytes < items.size() * kShortLine;
  }

  /// There must be one.
  explicit PackedLines(std::span<const Line> lines);

  /// It shares their allocation, so its text lasts as long as either does.
  Line operator[](std::size_t index) const {
    Line line;
    copy_to(line, index);
    return line;
  }
  /// The same, into a line that is empty. It is twice as quick as assigning one.
  void copy_to(Line& line, std::size_t index) const;

 private:
  enum Column : std::uint8_t { kStart, kTextSize, kRunsSize, kTime, kEvent, kScene, kColumns };
  using Numbers = NumberTable<kColumns>;

  static Numbers numbers_of(std::span<const Line> lines);

  /// Its text is the text and the runs of each in turn.
  Line all_;
  Numbers numbers_;
};

}  // namespace castdedup
