#include "text/column_reader.hpp"

#include <algorithm>

#include "text/text_run.hpp"
#include "text/unicode.hpp"

namespace castdedup {

Line ColumnReader::take_line_to(int col) {
  // A builder keeps its memory.
  thread_local LineBuilder line;
  line.clear();
  copy_to(col, line);
  return line.build();
}

void ColumnReader::copy_rest(const LineBuilder& whole, LineBuilder& copy) {
  if (is_in_half_) copy_to(col_ + 1, copy);
  if (!rest_.empty()) copy.append_rest(whole, spans_, rest_);
}

void ColumnReader::read_to(int col, LineBuilder* copy) {
  while (col_ < col && !rest_.empty()) {
    const Span& span = *spans_;
    if (const std::string_view text = is_in_half_ ? std::string_view() : take_to(col); !text.empty()) {
      if (copy) copy->append({text, span.style, span.link, span.cluster});
    } else {
      if (copy) copy->append({" ", span.style, span.link});
      ++col_;
      if (std::exchange(is_in_half_, !is_in_half_)) take_wide();
    }
    if (rest_.empty()) rest_ = (*++spans_).text;
  }
}

/// The whole characters of this span that fit, with their marks.
std::string_view ColumnReader::take_to(int col) {
  if ((*spans_).cluster) {
    if (col_ + 2 > col) return {};
    col_ += 2;
    return std::exchange(rest_, {});
  }
  const char* const start = rest_.data();
  while (!rest_.empty()) {
    const std::size_t ascii = ascii_run_length(rest_.substr(0, static_cast<std::size_t>(col - col_)));
    rest_.remove_prefix(ascii);
    col_ += static_cast<int>(ascii);
    if (rest_.empty()) break;
    std::string_view after = rest_;
    const int width = character_width(take_character(after));
    if (col_ + width > col) break;
    const bool is_rule = width == 1 && starts_with_symbol(rest_);
    const std::size_t times = is_rule ? count_triplets(rest_.substr(0, 3 * static_cast<std::size_t>(col - col_))) : 1;
    rest_ = after.substr(3 * (times - 1));
    col_ += width * static_cast<int>(times);
  }
  return {start, rest_.data()};
}

void ColumnReader::take_wide() {
  col_ -= 2;
  take_to(col_ + 2);
}

}  // namespace castdedup
