#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "base/line_range.hpp"
#include "dedup/merge/comparison.hpp"

namespace castdedup::dedup {

/// A place in a strand's text, or a length of it.
using Offset = std::ptrdiff_t;

/// The keys of some lines, end to end, so that wrapping makes no difference. Lines keep their own numbers.
class Strand {
 public:
  /// What a line can prove.
  enum class Weight {
    /// It matches nothing and contradicts nothing.
    Hidden,
    /// It matches only as a whole, and contradicts nothing.
    None,
    Full
  };

  /// The lines must outlive it.
  Strand(const ShownLines& lines, LineRange range, const Comparison& comparison,
         const std::function<Weight(const ShownLine&, std::size_t key_hash)>& weigh);

  std::string_view text() const { return text_; }
  /// As much of [from, to) as there is.
  std::string_view text(Offset from, Offset to) const {
    return {text_.data() + std::max<Offset>(from, 0), text_.data() + std::min(to, size())};
  }
  Offset size() const { return std::ssize(text_); }
  LineRange range() const { return range_; }
  const ShownLines& lines() const { return lines_; }
  const ShownLine& line(std::size_t number) const { return lines_[number]; }
  /// Where a line's key starts; for the end of the range, the end.
  Offset start(std::size_t number) const { return marks_[number - range_.begin].start; }
  std::string_view key(std::size_t number) const;
  std::size_t key_hash(std::size_t number) const { return marks_[number - range_.begin].key_hash; }
  Weight weight(std::size_t number) const { return marks_[number - range_.begin].weight; }
  /// The line that a place is in; for the end, the end of the range.
  std::size_t line_at(Offset place) const {
    if (place >= size()) return range_.end;
    std::size_t index = first_marks_[static_cast<std::size_t>(place / kStride)];
    while (marks_[index + 1].start <= place) ++index;
    return range_.begin + index;
  }
  bool breaks_at(Offset place) const { return start(line_at(place)) == place; }
  /// Whether a place lies between two lines or two words.
  bool is_between_words(Offset place) const;
  /// The length of the text in [from, to) that can contradict other text; and of that, what is firm.
  Offset solid(Offset from, Offset to) const { return sum_to(to, &Mark::solid) - sum_to(from, &Mark::solid); }
  Offset firm(Offset from, Offset to) const { return sum_to(to, &Mark::firm) - sum_to(from, &Mark::firm); }

 private:
  /// Of a line, with the sums of the lines before it.
  struct Mark {
    Offset start = 0;
    Offset solid = 0;
    Offset firm = 0;
    Weight weight = Weight::Full;
    std::size_t key_hash = 0;
  };

  static constexpr Offset kStride = 16;

  Offset sum_to(Offset place, Offset Mark::*sum) const;

  const ShownLines& lines_;
  LineRange range_;
  bool is_renumbered_;
  std::string text_;
  std::vector<Mark> marks_;
  /// For every `kStride`th place, its mark.
  std::vector<std::uint32_t> first_marks_;
};

}  // namespace castdedup::dedup
