#include "dedup/merge/strand.hpp"

#include <algorithm>

#include "dedup/key.hpp"

namespace castdedup::dedup {

Strand::Strand(const ShownLines& lines, LineRange range, const Comparison& comparison,
               const std::function<Weight(const ShownLine&, std::size_t)>& weigh)
    : lines_(lines), range_(range), is_renumbered_(comparison.is_renumbered()) {
  marks_.reserve(range.size() + 1);
  marks_.emplace_back();
  std::for_each(nth(lines, range.begin), nth(lines, range.end), [&](const ShownLine& line) {
    Mark& mark = marks_.back();
    const Counted<RowText> known = comparison.of(line.line);
    text_ += known->key();
    mark.key_hash = known->key_hash();
    mark.weight = weigh(line, mark.key_hash);
    // No line holds a control character.
    if (mark.weight == Weight::Hidden) std::fill(text_.begin() + mark.start, text_.end(), '\n');
    const Offset solid = mark.weight == Weight::Full ? size() - mark.start : 0;
    marks_.push_back({size(), mark.solid + solid, mark.firm + (line.firm ? solid : 0)});
    while (std::ssize(first_marks_) * kStride < size())
      first_marks_.push_back(static_cast<std::uint32_t>(marks_.size() - 2));
  });
}

std::string_view Strand::key(std::size_t number) const {
  return {text_.data() + start(number), text_.data() + start(number + 1)};
}

bool Strand::is_between_words(Offset place) const {
  const std::size_t number = line_at(place);
  if (start(number) == place) return true;
  const std::string_view text = lasting_text(line(number), is_renumbered_);
  return text[text_offset(text, static_cast<std::size_t>(place - start(number)))] == ' ';
}

Offset Strand::sum_to(Offset place, Offset Mark::*sum) const {
  const auto mark = nth(marks_, line_at(place) - range_.begin);
  return (*mark).*sum + (place > mark->start && mark[1].*sum > (*mark).*sum ? place - mark->start : 0);
}

}  // namespace castdedup::dedup
